// How a drag shares its time between what is under the pointer and everything else.

/** Work that does not fit in a frame takes about one part in this many of the time. */
export const SHARE = 8;
/** Milliseconds after which a pointer counts as resting, and all waiting work is done. */
export const STILL = 120;

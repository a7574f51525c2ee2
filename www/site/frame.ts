// In an iframe: fills the height that the host gave, and tells the host the height it needs.

/** A frame's height can change the layout by a few pixels, which must not start a see-saw. */
const SLACK = 8;

export function reportHeight(content: HTMLElement): void {
  if (parent === window) return;
  let reported = 0;
  new ResizeObserver(() => {
    if (innerWidth === 0) return;
    // Fixed at first sight. If it followed the frame, a frame that had grown could never shrink.
    if (!reported) content.style.setProperty("--frame", `${innerHeight}px`);
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height <= reported && height > reported - SLACK) return;
    reported = height;
    parent.postMessage({ type: "unlabeled-height", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(content);
}

export const strings = {
  people: { en: "Choose a person", zh: "选择一个人" },
  person: { en: "Person {{person}}", zh: "第 {{person}} 人" },
  heldOut: { en: "Held out", zh: "被留出的图像" },
  blended: { en: "The blend", zh: "融合的图像" },
  thisPerson: { en: "this person’s photographs", zh: "此人的照片" },
  others: { en: "other people", zh: "其他人" },
};

/** The reader's pictures may be of anything. */
const ofOwn: typeof strings = {
  ...strings,
  people: { en: "Choose a picture", zh: "选择一幅图像" },
  person: { en: "Picture {{person}}", zh: "第 {{person}} 幅" },
  thisPerson: { en: "this picture", zh: "这一幅" },
  others: { en: "the others", zh: "其他图像" },
};

export const stringsFor = ({ source }: { source: string }) => (source === "own" ? ofOwn : strings);

// A synthetic corpus, written for this course. The two languages match word for word, and “apple”,
// “virus” and “sugar” belong to two subjects in both.
import type { Text } from "../text/phrase.ts";

const CHINESE = {
  apple: "苹果",
  virus: "病毒",
  sugar: "糖",
  flour: "面粉",
  oven: "烤箱",
  cake: "蛋糕",
  butter: "黄油",
  phone: "手机",
  screen: "屏幕",
  chip: "芯片",
  app: "应用",
  doctor: "医生",
  fever: "发烧",
  blood: "血液",
  nurse: "护士",
};

type Word = keyof typeof CHINESE;

export const VOCABULARY: readonly Text[] = Object.entries(CHINESE).map(([en, zh]) => ({ en, zh }));

export const DOCUMENTS: readonly (readonly Word[])[] = [
  ["flour", "butter", "sugar", "oven", "cake", "cake"],
  ["apple", "cake", "flour", "butter", "oven", "sugar"],
  ["oven", "apple", "butter", "flour", "cake", "flour"],
  ["phone", "screen", "apple", "chip", "app", "phone"],
  ["virus", "app", "phone", "chip", "screen", "app"],
  ["apple", "chip", "screen", "phone", "virus", "chip"],
  ["doctor", "fever", "virus", "nurse", "blood", "fever"],
  ["blood", "sugar", "doctor", "nurse", "blood", "fever"],
  ["nurse", "virus", "fever", "doctor", "blood", "doctor"],
  ["cake", "butter", "sugar", "blood", "doctor", "nurse"],
  ["phone", "app", "screen", "apple", "oven", "flour"],
];

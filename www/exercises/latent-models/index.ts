import type { Exercises } from "../kit/index.ts";
import { halfway, memory } from "./driving.ts";
import { oneBlank } from "./one-blank.ts";
import { splitWord } from "./split-word.ts";

export default {
  "latent-models-one-blank": oneBlank,
  "latent-models-halfway": halfway,
  "latent-models-memory": memory,
  "latent-models-split-word": splitWord,
} satisfies Exercises;

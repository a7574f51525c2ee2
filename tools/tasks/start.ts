import { buildAll } from "../build/all.ts";
import { SITE } from "../build/output.ts";
import { serve } from "../serve.ts";

await buildAll();
const { address } = await serve(SITE, Number(process.env.PORT ?? 8080)).catch(() => serve(SITE));
console.log(`\nUnlabeled is at ${address}\nPress Ctrl+C to stop.`);

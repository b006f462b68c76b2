// Property tests are seeded, so a failure repeats. SEED=123 explores other cases.

require("fast-check").configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns: 200 });

// Runs the hunch command from a checkout, building first whatever it needs.

const { install, build } = require("./ready");

const needsPages = ["preview", "serve", undefined].includes(process.argv[2]);

install();
build(needsPages ? undefined : ["cli"]);
// npm runs scripts from the project's root, but file names are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
require("../build/cli/hunch.js");

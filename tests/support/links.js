// Homework links, made with no help from Hunch's own code: base32 of the deflated content and its checksum.

const { deflateRawSync } = require("node:zlib");

const WORDS = [
  ["le dessin", "drawing"],
  ["la natation", "swimming"],
  ["lire", "to read"],
];

const HOBBIES = {
  format: 3,
  title: "Hobbies",
  game: "Word",
  inputs: { Rounds: WORDS.length },
  words: WORDS,
  games: 1,
  counts: "first",
  learn: true,
};

function base32(bytes) {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[parseInt(five.padEnd(5, "0"), 2)]);
}

function withChecksum(deflated) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(deflated.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0);
  return base32([...deflated, ...checksum]);
}

const linkAt = (site, changes) =>
  `${site}play.html?#3${withChecksum(deflateRawSync(JSON.stringify({ ...HOBBIES, ...changes })))}`;

const answerTo = (clues) => WORDS.find(([, hint]) => clues.includes(hint))[0];

module.exports = { answerTo, linkAt, withChecksum };

// Other programs that a benchmark times in turn with ours.

/** @typedef {{ name: string, command: string }} Rival */

/**
 * @param {string} text NAME=COMMAND
 * @returns {Rival}
 */
export function peerOf(text) {
  const [, name, command] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!command) throw new Error(`--peer must be NAME=COMMAND, not ${text}`);
  return { name, command };
}

/**
 * @param {string | undefined} program another build of the command line, such as the last release
 * @param {string} words what to give it
 * @returns {Rival[]}
 */
export const otherBuild = (program, words) =>
  program ? [{ name: "the other build", command: `${program} ${words}` }] : [];

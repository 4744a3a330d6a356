// The address at which other devices can reach this table.

const PATIENCE_MS = 45_000;

export class Invitation {
  /** @type {import("../lib/protocol.js").Invite | null} */
  address = null;
  /** Whether it is long enough for a friend to have arrived. */
  overdue = false;

  #onChange;

  /**
   * @param {string} code
   * @param {() => void} onChange
   */
  constructor(code, onChange) {
    this.code = code;
    this.#onChange = onChange;
    setTimeout(() => {
      this.overdue = true;
      onChange();
    }, PATIENCE_MS);
  }

  /** Ask on each connection, since the host may have moved to another network. */
  async refresh() {
    try {
      this.address = await (await fetch(`/t/${this.code}/invite`)).json();
      this.#onChange();
    } catch {
      // The server has gone again. The next connection will ask.
    }
  }
}

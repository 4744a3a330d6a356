// The address at which other devices can reach this table.

const PATIENCE_MS = 45_000;
const RETRY_MS = 3000;

export class Invitation {
  /** @type {{url: string, others: string[], reachable: boolean, pass?: string, afar?: boolean} | null} */
  address = null;
  /** Its QR code. An `<img>` that fetched its own would never try again. */
  picture = "";
  /** Whether it is long enough for a friend to have arrived. */
  overdue = false;

  #onChange;
  #retry = 0;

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
    clearTimeout(this.#retry);
    try {
      const [address, picture] = await Promise.all([this.#get("invite"), this.#get("qr.svg")]);
      this.address = JSON.parse(address);
      this.picture = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      this.#onChange();
    } catch {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
    }
  }

  /** @param {string} part */
  async #get(part) {
    const response = await fetch(`/t/${this.code}/${part}`);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }
}

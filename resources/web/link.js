/** The phone's WebSocket. It opens a new one whenever the old may be dead. */

const BEAT_MS = 66;
/** The game is heard from twice a second. A locked iPhone leaves a socket that only looks open. */
const SILENCE_MS = 2500;
const RETRY_MS = 400;

/** @typedef {(string | number | boolean)[]} Message */

export class Link {
  /**
   * @param {object} page
   * @param {() => Message[]} page.greeting What to send first on each socket.
   * @param {(news: object) => void} page.onNews
   * @param {(picture: Blob) => void} page.onPicture
   * @param {(failures: number) => void} page.onFailure
   */
  constructor(page) {
    this.page = page;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isWanted = false;
    this.failures = 0;
    this.retryAt = 0;
    setInterval(() => this.beat(), BEAT_MS);
    const wake = () => {
      if (this.isWanted && !document.hidden) this.open();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", event => event.persisted && wake());
  }

  open() {
    this.close();
    this.isWanted = true;
    this.retryAt = performance.now() + SILENCE_MS;
    const socket = this.socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => this.page.greeting().forEach(message => this.send(...message));
    socket.onclose = () => this.retryAt = performance.now() + RETRY_MS;
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.retryAt = performance.now() + SILENCE_MS;
      if (typeof data === "string") this.page.onNews(JSON.parse(data));
      else this.page.onPicture(data);
    };
  }

  close() {
    this.isWanted = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  /** @param {Message} message */
  send(...message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** A hidden page stays silent, so that a bot steers for it. */
  beat() {
    if (!this.isWanted || document.hidden) return;
    if (performance.now() < this.retryAt) {
      this.send("beat");
    } else {
      this.page.onFailure(++this.failures);
      this.open();
    }
  }
}

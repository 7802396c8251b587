const RENEWALS_PER_LIFETIME = 5;
const RETRY_MILLISECONDS = 1000;

interface Reading<Value> {
  readonly value: Promise<Value>;
  expires: number;
}

/** A remote value that is never older than its lifetime, and that no caller can cause to be read often. */
export class Snapshot<Value> {
  private readonly load: () => Promise<Value>;
  private readonly lifetime: number;
  private reading: Reading<Value> | undefined;
  private renewal: Promise<Value> | undefined;
  private renewals = { left: 0, until: 0 };

  constructor(load: () => Promise<Value>, lifetimeSeconds: number) {
    this.load = load;
    this.lifetime = lifetimeSeconds * 1000;
  }

  current(): Promise<Value> {
    if (this.reading && Date.now() < this.reading.expires) return this.reading.value;
    const reading = this.read();
    this.reading = reading;
    reading.value.catch(() => {
      reading.expires = Date.now() + RETRY_MILLISECONDS;
    });
    return reading.value;
  }

  /** Reads ahead of time, for a caller who may know of something new. A failure leaves the current value in place. */
  renewed(): Promise<Value> {
    if (this.renewal) return this.renewal;
    if (Date.now() >= this.renewals.until) {
      this.renewals = { left: RENEWALS_PER_LIFETIME, until: Date.now() + this.lifetime };
    }
    if (this.renewals.left === 0) return this.current();
    this.renewals.left--;
    const reading = this.read();
    this.renewal = reading.value
      .then((value) => {
        this.reading = reading;
        return value;
      })
      .finally(() => {
        this.renewal = undefined;
      });
    return this.renewal;
  }

  private read(): Reading<Value> {
    return { expires: Date.now() + this.lifetime, value: this.load() };
  }
}

/**
 * Arrays at fixed addresses, on which the objects of one class take turns to work.
 *
 * V8 builds the address and the length of a module's constant array into compiled code. An array that hangs on an object is
 * looked up and checked again and again, which costs a fifth of the time of the tightest loops. So such an object keeps its
 * arrays at home, has them laid on the desk before each piece of work, and then reads and writes only `desk.arrays`. They
 * stay there until another object needs the desk.
 *
 * In those loops `| 0` spares the checks for overflow. The compiler settings in tsconfig.json and the Vite files keep the
 * desk a constant.
 */

export type Arrays<Own> = Record<keyof Own, Int32Array | Uint8Array>;

export interface Tenant<Own> {
  readonly home: Own;
  /** How many elements hold anything, for those arrays that are mostly unused. The rest is not carried along. */
  lengthsInUse?(arrays: Own): Partial<Record<keyof Own, number>>;
}

export class Desk<Own extends Arrays<Own>> {
  /** A tenant that does not fit works at home. From then on the thread does without the gain. */
  arrays!: Own;
  private top: Own | undefined = undefined;
  private tenant: Tenant<Own> | undefined = undefined;

  /** The top is made when first needed, and its untouched pages take no memory. The `written` arrays are taken home again. */
  constructor(
    private readonly makeTop: () => Own,
    private readonly written: (keyof Own)[] = [],
  ) {}

  /** They are valid until another tenant asks, and may be longer than at home. */
  lay(tenant: Tenant<Own>): Own {
    if (tenant !== this.tenant) this.changeTo(tenant);
    return this.arrays;
  }

  private changeTo(next: Tenant<Own>): void {
    const top = (this.top ??= this.makeTop());
    const { tenant } = this;
    const names = Object.keys(top) as (keyof Own)[];
    if (tenant && this.arrays === top) carry(tenant, this.written, top, tenant.home);
    const arrays = names.every((name) => next.home[name].length <= top[name].length) ? top : next.home;
    if (arrays === top) carry(next, names, next.home, top);
    // Even storing the same value again would tell V8 that this is no constant.
    if (this.arrays !== arrays) this.arrays = arrays;
    this.tenant = next;
  }
}

function carry<Own extends Arrays<Own>>(tenant: Tenant<Own>, names: (keyof Own)[], from: Own, to: Own): void {
  const lengths = tenant.lengthsInUse?.(from);
  for (const name of names) to[name].set(from[name].subarray(0, lengths?.[name] ?? tenant.home[name].length));
}

// Reads numbers as package quiz does. A Go test holds the two against each other.

/** digits × 10^exponent */
type Decimal = { digits: bigint; exponent: number };

const SIGNS: Record<string, string> = {
  "−": "-",
  "–": "-",
  "－": "-",
  "＋": "+",
  "٫": ".",
  "．": ".",
  "，": ",",
  "’": "'",
  "٬": " ",
};
const GROUPINGS = [
  /^([+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(\.\d+)?$/,
  /^([+-]?[1-9]\d{0,2}(?:[ ']\d{3})+)([.,]\d+)?$/,
  /^([+-]?[1-9]\d{0,2}(?:\.\d{3})+)(,\d+)$/,
  /^([+-]?[1-9]\d{0,2}(?:\.\d{3}){2,})()$/,
];

/** Unicode lays out each script's digits from 0 to 9, some sets back to back. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function parse(text: string): Decimal | undefined {
  const [, sign, whole = "", fraction = "", shift = "0"] =
    /^([+-]?)(\d*)(?:[.,](\d*))?(?:[eE]([+-]?\d+))?$/.exec(text) ?? [];
  if (whole + fraction === "" || text.length > 200 || Math.abs(Number(shift)) > 500) return undefined;
  return { digits: BigInt(whole + fraction) * (sign === "-" ? -1n : 1n), exponent: Number(shift) - fraction.length };
}

/** The numbers that some typing can mean: none for nonsense, and two for the likes of 1,500. */
function readings(typed: string): Decimal[] {
  const text = typed
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[^!-~]/gu, (other) => SIGNS[other] ?? (/\s/.test(other) ? " " : other))
    .trim();
  const ungrouped = GROUPINGS.map((grouping) => grouping.exec(text)).map((found) =>
    found ? (found[1] ?? "").replace(/[,. ']/g, "") + (found[2] ?? "") : "",
  );
  return [text, ...ungrouped].flatMap((one) => parse(one) ?? []);
}

export function isWithin(typed: string, value: string, tolerance: string, unit: string): boolean {
  let bare = typed.trim();
  if (unit && bare.endsWith(unit)) bare = bare.slice(0, -unit.length);
  if (bare.startsWith(unit)) bare = bare.slice(unit.length);
  const right = parse(value);
  const reach = parse(tolerance || "0");
  if (!right || !reach) return false;
  return [...readings(typed), ...readings(bare)].some((given) => {
    const finest = Math.min(given.exponent, right.exponent, reach.exponent);
    const scaled = ({ digits, exponent }: Decimal): bigint => digits * 10n ** BigInt(exponent - finest);
    const distance = scaled(given) - scaled(right);
    return -scaled(reach) <= distance && distance <= scaled(reach);
  });
}

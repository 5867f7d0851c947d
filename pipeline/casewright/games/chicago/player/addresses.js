// Addresses and names as players type them.

const LOOK_ALIKES = ["АВЕКМНОРСТХУ", "ABEKMHOPCTXY"];

// The tidy form of an address, or null if this is none.
function asAddress(typed) {
  const match = /^(\p{L})[\s-]*(\d{1,9})$/u.exec(typed.normalize("NFKC").trim().toUpperCase());
  if (!match) return null;
  const twins = LOOK_ALIKES.map(
    (letters, side) => LOOK_ALIKES[1 - side][letters.indexOf(match[1])],
  );
  const letter = [match[1], ...twins].find((each) => each && districtOf(each)) ?? match[1];
  return `${letter}${Number(match[2])}`;
}

function districtOf(address) {
  return bundle.city.districts.find(({ letter }) => address.startsWith(letter));
}

function isInCity(address) {
  return Number(address.slice(1)) >= 1 && Number(address.slice(1)) <= districtOf(address)?.houses;
}

function listedAt(address) {
  return bundle.city.directory.filter((entry) => entry.address === address);
}

// Searching ignores case, accents and punctuation.
function searchForm(text) {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’ʼ]/gu, "");
  return bare
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

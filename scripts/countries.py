#!/usr/bin/env python3
"""Regenerates internal/country/countries.txt. NOTICE credits the sources.

    npm install cldr-localenames-full@48.2.0
    pip install pycountry==26.2.16
    python3 scripts/countries.py [--cldr node_modules/cldr-localenames-full]
"""
import argparse
import gettext
import json
import pathlib
import re

import pycountry

OUT = pathlib.Path(__file__).resolve().parent.parent / "internal/country/countries.txt"

# CLDR names Kosovo by a code that ISO leaves to its users.
UNASSIGNED = {"XK": "XKX"}
# Names in wide use that neither source has.
EVERYDAY = {
    "AE": "UAE|아랍에미리트 연합", "AU": "호주|Commonwealth of Australia", "CD": "DR Congo|DRC|Democratic Republic of the Congo|민주콩고",
    "CN": "PRC", "GB": "Britain|Great Britain", "KP": "DPRK", "KR": "Korea|ROK|남한", "MK": "Macedonia|마케도니아", "MM": "Burma|버마",
    "MO": "Macau", "NL": "Holland", "RU": "러시아 연방", "SA": "KSA|사우디", "TR": "터키", "TW": "타이완|Republic of China",
    "US": "USA|America|미합중국", "VA": "Vatican|Holy See|바티칸", "VI": "US Virgin Islands", "XK": "Republic of Kosovo", "ZA": "남아공|남아프리카 공화국",
}
# ISO's short name for one Congo is what people call both, and the Chagos Archipelago is only where a territory lies.
SHARED = {"CD": ["Congo", "콩고"]}
LEFT_OUT = {"Chagos Archipelago", "차고스 제도"}


def cldr_names(folder, language):
    data = json.loads((folder / "main" / language / "territories.json").read_text(encoding="utf-8"))
    names = {}
    for key, name in data["main"][language]["localeDisplayNames"]["territories"].items():
        names.setdefault(key.split("-")[0], []).append(name)
    return names


def iso_names(country, korean):
    names = [getattr(country, field) for field in ("name", "common_name", "official_name") if hasattr(country, field)]
    turned = [f"{match[2]} {match[1]}" for name in names if (match := re.fullmatch(r"(.+), (.+ of(?: the)?)", name))]
    return names + turned + [korean.gettext(name) for name in names]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cldr", type=pathlib.Path, default="node_modules/cldr-localenames-full")
    cldr = parser.parse_args().cldr
    english, hangul = cldr_names(cldr, "en"), cldr_names(cldr, "ko")
    korean = gettext.translation("iso3166-1", pycountry.LOCALES_DIR, languages=["ko"])
    lines = ["# Made by scripts/countries.py; NOTICE credits the sources. A line holds two ISO 3166-1 codes, then names."]
    for code, long_code in sorted(({c.alpha_2: c.alpha_3 for c in pycountry.countries} | UNASSIGNED).items()):
        names = english[code] + hangul[code] + SHARED.get(code, [])
        names += [name.replace("St. ", "Saint ") for name in english[code]]
        if country := pycountry.countries.get(alpha_2=code):
            names += iso_names(country, korean)
        names += EVERYDAY[code].split("|") if code in EVERYDAY else []
        lines.append("|".join([code, long_code, *(name for name in dict.fromkeys(names) if name not in LEFT_OUT)]))
    OUT.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""Random values for the fields of a template."""

import random
import re
import string

from faker import Faker

_LOCALES = ("en_US", "en_GB", "en_IN", "en_AU", "en_IE", "de_DE", "es_ES", "fr_FR", "pt_BR")
# Field types that are one call of Faker.
_FAKER_METHODS = {
    "first_name": "first_name",
    "company": "company",
    "city": "city",
    "street": "street_address",
    "email": "company_email",
    "url": "uri",
    "domain": "domain_name",
    "username": "user_name",
    "phone": "phone_number",
    "ip": "ipv4",
    "file": "file_name",
    "path": "file_path",
    "country": "country",
    "job": "job",
    "color": "color_name",
    "weekday": "day_of_week",
    "month": "month_name",
    "slogan": "catch_phrase",
    "word": "word",
}
_MULTILINGUAL_TYPES = {"person", "first_name", "company", "city", "street", "phone"}
_DATE_FORMATS = (
    "%Y-%m-%d",
    "%d/%m/%Y",
    "%m/%d/%y",
    "%d.%m.%Y",
    "%-d %B %Y",
    "%B %-d, %Y",
    "%-d %b %Y",
    "%b %-d",
    "%-d %B",
    "%A %-d %B",
    "%A, %B %-d",
)
_MONEY_FORMATS = ("${}", "${}", "£{}", "€{}", "{} EUR", "USD {}", "{} dollars", "{} €", "CHF {}")
_ID_PATTERNS = ("^^-####", "^-#####-^^", "######", "^^^-###", "^^####^", "^^^-20##-####", "##^^###")
_DURATION_UNITS = ("minutes", "hours", "days", "weeks", "months", "years")


class FieldSampler:
    """Samples a value from a field type, such as `person`, `int 1 9` or `pattern ^^-###`."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)
        self._fakers = [Faker(locale) for locale in _LOCALES]
        for faker in self._fakers:
            faker.seed_instance(seed)

    def sample_value(self, field_type: str) -> str:
        rng = self._rng
        name, _, argument = field_type.partition(" ")
        is_multilingual = name in _MULTILINGUAL_TYPES and rng.random() < 0.5
        faker = rng.choice(self._fakers) if is_multilingual else self._fakers[0]
        match name:
            case "person":
                return f"{faker.first_name()} {faker.last_name()}"
            case "date":
                return (
                    faker.date_object()
                    .replace(2028)
                    .strftime(
                        rng.choice(_DATE_FORMATS)
                        .replace("%Y", str(rng.randint(1995, 2030)))
                        .replace("%y", str(rng.randint(10, 30)))
                    )
                )
            case "time":
                hour, minute = rng.randint(6, 22), rng.choice((0, 0, 15, 30, rng.randrange(60)))
                suffix = rng.choice((" AM", "am", " a.m.") if hour < 12 else (" PM", "pm", " p.m."))
                clock = f"{(hour - 1) % 12 + 1}{f':{minute:02}' if minute else ''}{suffix}"
                return rng.choice((f"{hour:02}:{minute:02}", clock))
            case "money":
                amount = rng.uniform(*map(float, argument.split()))
                return rng.choice(_MONEY_FORMATS).format(f"{amount:,.{rng.choice((0, 2))}f}")
            case "int":
                return str(rng.randint(*map(int, argument.split())))
            case "float":
                return f"{rng.uniform(*map(float, argument.split())):.{rng.randint(1, 2)}f}"
            case "duration":
                return f"{rng.randint(2, 45)} {rng.choice(_DURATION_UNITS)}"
            case "version":
                return ".".join(str(rng.randint(0, 14)) for _ in range(rng.randint(2, 3)))
            case "id" | "pattern":
                alphabets = {"#": string.digits, "^": string.ascii_uppercase}
                pattern = argument or rng.choice(_ID_PATTERNS)
                return re.sub(r"[#^]", lambda match: rng.choice(alphabets[match[0]]), pattern)
        return " ".join(getattr(faker, _FAKER_METHODS[name])().split())

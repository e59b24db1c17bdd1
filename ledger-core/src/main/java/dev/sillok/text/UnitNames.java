package dev.sillok.text;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The symbols and names of units. A symbol's case matters wherever it could mean another unit, as in mW and MW. */
final class UnitNames {
    /**
     * Dimension, size, the prefixes in use, symbols and names. Of two symbols that differ only in case, the first is
     * what careless case means. "Pound", "ton" and "in" each have several meanings, so they are left as plain words.
     */
    private static final String TABLE = """
            length          | 1              | kcmμn | m           | metre, meter
            length          | 1              |       | 米          |
            length          | 1e3            |       | 公里        |
            length          | 1e-6           |       |             | micron
            length          | 1609.344       |       | mi          | mile
            length          | 1852           |       | nmi         | nautical mile
            length          | 0.9144         |       | yd          | yard
            length          | 0.3048         |       | ft          | foot, feet
            length          | 0.0254         |       |             | inch, inches
            length^2        | 1e4            |       | ha          | hectare
            length^2        | 4046.8564224   |       |             | acre
            length^3        | 1e-3           | dcmμM | L, l        | litre, liter
            length^3        | 1e-6           |       | cc          |
            length^3        | 3.785411784e-3 |       | gal         | gallon
            length/time     | 0.44704        |       | mph         |
            length/time     | 0.277777777778 |       | kph, kmh, kmph |
            length/time     | 0.514444444444 |       |             | knot
            length/length^3 | 425143.707     |       | mpg         |
            mass            | 1e-3           | kmμnM | g           | gram, gramme
            mass            | 1e-9           |       | mcg         |
            mass            | 1              |       |             | kilo
            mass            | 1e3            | kMG   | t           | tonne, metric ton, metric tonne
            mass            | 0.45359237     |       | lb          |
            mass            | 0.028349523125 |       | oz          | ounce
            time            | 1              | mμn   | s           | second
            time            | 1              |       | sec         |
            time            | 60             |       | min         | minute
            time            | 3600           |       | h, hr       | hour
            time            | 86400          |       |             | day
            time            | 604800         |       | wk          | week
            time            | 2629800        |       | mo          | month
            time            | 31557600       |       | yr          | year, annum
            time            | 315576000      |       |             | decade
            frequency       | 1              | kMGTm | Hz          | hertz
            power           | 1              | kMGTmμ | W          | watt
            power           | 745.7          |       | hp          | horsepower
            power*time      | 3600           | kMGTm | Wh          | watt hour
            power*time      | 1              | kMGTm | J           | joule
            power*time      | 4184           |       | kcal        | kilocalorie
            voltage         | 1              | kMmμ  | V           | volt
            current         | 1              | kmμ   | A           | amp, ampere
            current*time    | 1              | m     | Ah          | amp hour, ampere hour
            resistance      | 1              | kMm   | Ω           | ohm
            pressure        | 1              | hkMGm | Pa          | pascal
            pressure        | 6894.757       |       | psi         |
            pressure        | 133.322        |       | mmHg        | mm hg
            dose            | 1              | mμ    | Sv          | sievert
            amount          | 1              | mμn   | mol         |
            amount/length^3 | 1              |       | mM          | millimolar
            amount/length^3 | 1e-3           |       | μM          | micromolar
            amount/length^3 | 1e-6           |       | nM          | nanomolar
            data            | 1              | kMGTP | B           | byte
            data            | 0.125          | kMGT  | b, bit      | bit
            data            | 1024           |       | KiB         |
            data            | 1048576        |       | MiB         |
            data            | 1073741824     |       | GiB         |
            data/time       | 0.125          | kMGT  | bps         |
            data/time       | 1              | kMG   | Bps         |
            share           | 1              |       | %, pct      | percent, per cent
            share           | 0.1            |       | ‰           | per mille, permille, per mil
            share           | 1e-4           |       | ppm         |
            share           | 1e-7           |       | ppb         |
            share points    | 1              |       | pp, p.p     | percentage point, percent point, per cent point, % point
            share points    | 0.01           |       | bp, bps     | basis point
            temperature     | 1              |       | K           | kelvin
            money dollar    | 1              |       | $, US$, USD | dollar, us dollar
            money dollar    | 0.01           |       | ¢           | cent
            money euro      | 1              |       | €, EUR      | euro
            money sterling  | 1              |       | £, GBP      | pounds sterling, pound sterling
            money sterling  | 0.01           |       |             | pence
            money yen       | 1              |       | ¥, JPY, CNY | yen, yuan
            money rupee     | 1              |       | ₹, INR, Rs  | rupee
            money franc     | 1              |       | CHF         | franc, swiss franc
            money crown     | 1              |       |             | crown""";

    private record Prefix(String name, double factor) {}

    private static final Map<Character, Prefix> PREFIXES = Map.ofEntries(
            Map.entry('P', new Prefix("peta", 1e15)),
            Map.entry('T', new Prefix("tera", 1e12)),
            Map.entry('G', new Prefix("giga", 1e9)),
            Map.entry('M', new Prefix("mega", 1e6)),
            Map.entry('k', new Prefix("kilo", 1e3)),
            Map.entry('h', new Prefix("hecto", 1e2)),
            Map.entry('d', new Prefix("deci", 1e-1)),
            Map.entry('c', new Prefix("centi", 1e-2)),
            Map.entry('m', new Prefix("milli", 1e-3)),
            Map.entry('μ', new Prefix("micro", 1e-6)),
            Map.entry('n', new Prefix("nano", 1e-9)));

    private static final Map<String, Unit> SYMBOLS = new HashMap<>();

    /** In lower case. */
    private static final Map<String, Unit> NAMES = new HashMap<>();

    static {
        TABLE.lines().map(line -> line.split(" *\\| *", -1)).forEach(UnitNames::addRow);
        addDegrees(new Unit("temperature", 1, 273.15), "C", "celsius", "centigrade");
        addDegrees(new Unit("temperature", 5.0 / 9, 459.67 * 5 / 9), "F", "fahrenheit");
        SYMBOLS.put("Kb", SYMBOLS.get("kb"));
        // A lone b is more often a label or a billion, and "kb" a kilobyte.
        List.of("b", "B", "kb").forEach(SYMBOLS::remove);
    }

    private UnitNames() {}

    /** @param written with spaces for its hyphens */
    static @Nullable Unit find(String written) {
        Unit exact = SYMBOLS.get(written);
        if (exact != null || written.length() < 2) {
            return exact;
        }
        String word = written.toLowerCase(Locale.ROOT);
        boolean plural = word.length() > 2 && word.endsWith("s") && !NAMES.containsKey(word);
        return NAMES.get(plural ? word.substring(0, word.length() - 1) : word);
    }

    static boolean isSymbol(String written) {
        return SYMBOLS.containsKey(written);
    }

    static Set<String> symbols() {
        return Set.copyOf(SYMBOLS.keySet());
    }

    private static void addRow(String[] row) {
        var unit = new Unit(row[0], Double.parseDouble(row[1]), 0);
        add(unit, "", row[3], "", row[4]);
        for (char letter : row[2].toCharArray()) {
            Prefix prefix = requireNonNull(PREFIXES.get(letter));
            add(unit.times(prefix.factor()), String.valueOf(letter), row[3], prefix.name(), row[4]);
            if (letter == 'μ') {
                add(unit.times(prefix.factor()), "u", row[3].replaceFirst("^s$", ""), "", "");
            }
        }
    }

    private static void add(Unit unit, String letter, String symbols, String prefix, String names) {
        for (String symbol : symbols.isEmpty() ? new String[0] : symbols.split(", ", -1)) {
            SYMBOLS.put(letter + symbol, unit);
            NAMES.putIfAbsent((letter + symbol).toLowerCase(Locale.ROOT), unit);
        }
        for (String name : names.isEmpty() ? new String[0] : names.split(", ", -1)) {
            NAMES.put(prefix + name, unit);
        }
    }

    private static void addDegrees(Unit unit, String letter, String... names) {
        SYMBOLS.put(letter, unit);
        for (String degree : List.of("°", "° ", "deg ", "degree ", "degrees ")) {
            NAMES.put(degree + letter.toLowerCase(Locale.ROOT), unit);
            List.of(names).forEach(name -> add(unit, "", "", "", name + ", " + degree + name));
        }
    }
}

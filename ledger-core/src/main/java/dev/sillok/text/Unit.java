package dev.sillok.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A unit of measure.
 *
 * @param size in the first unit of its dimension, or 0 if there is no fixed factor, as between currencies
 */
public record Unit(String dimension, String name, double size) {
    /** "Pound", "ton" and "in" each have several meanings, so they are left as plain words. */
    private static final Map<String, Unit> SPELLINGS = parse("""
            length 1 metre meter m 米
            length 1e3 kilometre kilometer km 公里
            length 1e-2 centimetre centimeter cm
            length 1e-3 millimetre millimeter mm
            length 1609.344 mile mi
            length 0.9144 yard yd
            length 0.3048 foot feet ft
            length 0.0254 inch inches
            area 1 hectare ha
            area 0.404686 acre
            mass 1 kilogram kilo kg
            mass 1e3 tonne
            mass 1e-3 gram g
            mass 1e-6 milligram mg
            mass 1e-9 microgram mcg μg
            mass 0.453592 lb
            mass 0.0283495 ounce oz
            volume 1 litre liter l
            volume 1e-3 millilitre milliliter ml
            volume 3.78541 gallon
            time 1 second sec
            time 60 minute min
            time 3600 hour hr
            time 86400 day
            time 604800 week
            time 2629800 month
            time 31557600 year
            time 315576000 decade
            speed 1 km/h kph
            speed 1.609344 mph
            speed 1.852 knot
            power 1 watt
            power 1e3 kilowatt kw
            power 1e6 megawatt mw
            power 1e9 gigawatt gw
            energy 1 kwh
            energy 1e3 mwh
            energy 1e6 gwh
            data 1 megabyte mb
            data 1e3 gigabyte gb
            data 1e6 terabyte tb
            share 1 % percent pct
            temperature 0 celsius °c
            temperature 0 fahrenheit °f
            money 0 dollar $ usd
            money 0 euro € eur
            money 0 £ gbp
            money 0 ¥ yen yuan
            money 0 rupee ₹ inr
            money 0 crown""");

    static @Nullable Unit named(String spelling) {
        if (spelling.equals("G")) {
            return null; // 5G is a network.
        }
        String word = spelling.toLowerCase(Locale.ROOT);
        boolean plural = word.length() > 2 && word.endsWith("s") && !SPELLINGS.containsKey(word);
        return SPELLINGS.get(plural ? word.substring(0, word.length() - 1) : word);
    }

    boolean convertsTo(Unit other) {
        return dimension.equals(other.dimension) && size > 0;
    }

    private static Map<String, Unit> parse(String table) {
        Map<String, Unit> units = new HashMap<>();
        table.lines().map(line -> line.split(" ", -1)).forEach(row -> {
            Unit unit = new Unit(row[0], row[2], Double.parseDouble(row[1]));
            for (int i = 2; i < row.length; i++) {
                units.put(row[i], unit);
            }
        });
        return Map.copyOf(units);
    }
}

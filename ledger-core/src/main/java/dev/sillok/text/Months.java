package dev.sillok.text;

import java.time.Month;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The names of the months. They are listed here because the JDK's own differ from one version to the next. */
public final class Months {
    /** The English names, as alternatives of a regular expression. */
    public static final String NAMES =
            "January|February|March|April|May|June|July|August|September|October|November|December";

    static final String ABBREVIATIONS = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec";

    private static final List<List<String>> IN_MANY_LANGUAGES =
            """
            jan january januar jänner janvier janv enero ene gennaio janeiro januari января
            feb february februar février févr febrero febbraio fevereiro februari февраля
            mar march märz mär mrz mars marzo março maart марта
            apr april avril avr abril abr aprile апреля
            may mai mayo maggio maio mei maj мая
            jun june juni juin junio giugno junho июня
            jul july juli juillet juil julio luglio julho июля
            aug august août agosto ago augustus augusti августа
            sep sept september septembre septiembre settembre setembro сентября
            oct october okt oktober octobre octubre ottobre outubro октября
            nov november novembre noviembre novembro ноября
            dec december dez dezember décembre déc diciembre dic dicembre dezembro декабря
            """.lines().map(names -> List.of(names.split(" "))).toList();

    private Months() {}

    /** The month whose English name starts with this word, or 0. */
    static int english(String word) {
        String start = word.toUpperCase(Locale.ROOT);
        return IntStream.rangeClosed(1, 12)
                .filter(month -> Month.of(month).name().startsWith(start))
                .findFirst()
                .orElse(0);
    }

    /** The month with this name or usual abbreviation in one of the larger European languages, or 0. */
    static int inAnyLanguage(String word) {
        String name = word.toLowerCase(Locale.ROOT);
        return IntStream.rangeClosed(1, 12)
                .filter(month -> IN_MANY_LANGUAGES.get(month - 1).contains(name))
                .findFirst()
                .orElse(0);
    }
}

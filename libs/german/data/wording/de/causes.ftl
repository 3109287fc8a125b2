### One message for each CauseKind. A cause describes the learner's form and never gives the solution away.

cause-unknown-form = Das ist keine Form, die hier gesucht ist.
cause-spelling = Fast richtig. Prüfe jeden Buchstaben, vor allem die Endung.
cause-umlaut = Achte auf den Umlaut: Die zwei Punkte ändern die Form eines Wortes.
cause-wrong-case =
    { $number ->
        [plural] Der Plural stimmt, aber der Kasus nicht: Im Plural ist *{ $form }* { $cases }.
       *[singular] Richtiges Genus, falscher Kasus: Bei diesem Nomen ist *{ $form }* { $cases }.
    }
cause-wrong-gender = Richtiger Kasus, falsches Genus: Im { $cases } ist *{ $form }* { $genders }.
cause-wrong-number =
    { $number ->
        [plural] Im { $cases } ist *{ $form }* eine Form des Plurals. Gesucht ist aber der Singular.
       *[singular] Im { $cases } ist *{ $form }* eine Form des Singulars. Gesucht ist aber der Plural.
    }
cause-wrong-case-and-gender =
    { $number ->
        [plural] *{ $form }* steht nie im Plural und passt auch nicht zu diesem Kasus.
       *[singular] *{ $form }* steht im Singular nie bei einem Nomen, das { $genders } ist, und passt auch nicht zu diesem Kasus.
    }
cause-wrong-article-kind = *{ $form }* ist nicht die Art von Artikel, die hier gesucht ist.
cause-weak-ending-missing = *{ $form }* gehört zur n-Deklination und braucht in diesem Kasus eine Endung.
cause-dative-plural-ending-missing = Im Dativ Plural braucht *{ $form }* noch einen Buchstaben.
cause-genitive-ending-missing = Im Genitiv braucht *{ $form }* eine eigene Endung.
cause-wrong-noun-ending = *{ $form }* ist hier nicht die richtige Form des Nomens. Prüfe das Wortende.
cause-part-missing = *{ $form }* ist nur ein Teil der Antwort.
cause-other-gender = *{ $form }* ist { $genders }, dieses Nomen aber nicht.
cause-other-meaning = *{ $form }* gibt es, aber in einer anderen Bedeutung: { $remark }.
cause-misleading-ending = Viele Nomen auf *-{ $form }* sind { $genders }, dieses aber nicht.
cause-not-nominative = *{ $form }* gehört zu einem anderen Kasus. Gesucht ist der Artikel wie im Wörterbuch, also im Nominativ.
cause-still-singular = *{ $form }* ist noch der Singular. Dieses Nomen ändert sich im Plural.
cause-plural-umlaut-missing = Im üblichen Plural dieses Nomens ändert sich der Stammvokal.
cause-plural-umlaut-added = Dieses Nomen bekommt im Plural keinen Umlaut.
cause-wrong-plural-ending = Andere Nomen bekommen ein *-{ $form }*, bei diesem stimmt die Endung so aber nicht.
cause-dative-plural = *{ $form }* ist der Plural nur im Dativ.
cause-plural-ending-missing = Dieses Nomen bekommt im Plural eine Endung.
cause-wrong-person = *{ $form }* ist die Form für { $persons }.
cause-wrong-tense = *{ $form }* ist { $tense }. Gesucht ist eine andere Zeitform.
cause-stem-change-missing = Bei diesem Verb ändert sich mit *du* und *er/sie/es* der Stammvokal.
cause-stem-change-misplaced = Der Stammvokal ändert sich nur mit *du* und *er/sie/es*.
cause-linking-e-missing = Nach diesem Stamm braucht die Endung einen Vokal, damit man sie hört.
cause-treated-as-regular = *{ $form }* ist regelmäßig gebildet, dieses Verb ist hier aber unregelmäßig.
cause-treated-as-strong = *{ $form }* endet wie das Partizip eines starken Verbs. Dieses Verb ist aber nicht stark.
cause-wrong-auxiliary = *{ $form }* ist hier das falsche Hilfsverb.
cause-ge-misplaced = Sieh dir *{ $form }* noch einmal an: Hat dieses Partizip ein *ge-*, und wo steht es?
cause-prefix-not-separated = Dieses Verb ist trennbar: Im Hauptsatz löst sich das Präfix vom Verb.
cause-prefix-not-joined = Steht das Verb am Ende, trennt es sich nicht von seinem Präfix.
cause-infinitive-for-participle = *{ $form }* ist der Infinitiv. Hier brauchst du aber das Partizip II.
cause-participle-for-infinitive = *{ $form }* ist das Partizip II. Diese Zeitform bildet man aber ohne Partizip.
cause-verb-order = Die Formen stimmen, aber ihre Reihenfolge nicht.
cause-not-conjugated = *{ $form }* ist der Infinitiv. Das Verb muss noch zum Subjekt und zur Zeitform passen.
cause-sibilant-ending = Dieser Stamm endet schon auf einen s-Laut, deshalb ist die Endung kürzer.
cause-nicht-before-bare-noun = Ein Nomen mit unbestimmtem Artikel oder ohne Artikel verneint man normalerweise nicht mit *nicht*.
cause-kein-without-bare-noun = *{ $form }* verneint nur ein unbestimmtes Nomen: eines mit unbestimmtem Artikel oder ohne Artikel, aber keinen Namen.
cause-nicht-too-early = Vor *{ $form }* kann *nicht* hier nicht stehen. Es kommt erst später.
cause-nicht-too-late = Nach *{ $form }* kann *nicht* hier nicht stehen. Es kommt schon früher.
cause-nein-in-sentence = *nein* ist die Antwort auf eine Frage. Im Satz kann es nichts verneinen.
cause-wrong-preposition = *{ $form }* passt hier nicht. { $remark }
cause-not-contracted = Der Kasus stimmt, aber *{ $form }* wird zu einem Wort, wenn der Artikel nicht betont ist.
cause-consonant-not-doubled = Die Endung stimmt, aber der Buchstabe davor wird verdoppelt.
cause-other-word = *{ $form }* heißt auf Englisch „{ $remark }“
cause-other-sense = *{ $form }* ist hier nicht gesucht. { $remark }
cause-other-clause-order = Die Bedeutung passt, aber der Satzbau nicht. { $remark }
cause-not-as-listed = *{ $form }* ist nicht die Form, die hier gesucht ist.
cause-verb-not-second = Im Aussagesatz steht genau ein Satzglied vor dem konjugierten Verb *{ $form }*.
cause-verb-not-first = Das konjugierte Verb *{ $form }* kommt zu spät.
cause-verb-not-last = Das ist ein Nebensatz, und das konjugierte Verb *{ $form }* kommt zu früh.
cause-bracket-not-closed = *{ $form }* gehört zum Prädikat und schließt den Satz ab. Hier kommt es zu früh.
cause-subject-pronoun-late = Das Subjekt *{ $form }* kommt zu spät: Ein Subjektpronomen steht direkt neben dem Verb oder direkt nach dem Wort, das den Nebensatz einleitet.
cause-weak-pronoun-misplaced = *{ $form }* ist unbetont. Es steht nicht am Satzanfang, aber weit vorn: Nur das Subjekt darf sich davorschieben.
cause-complement-too-early = *{ $form }* ergänzt das Verb und steht deshalb hinter den anderen Angaben.
cause-parts-not-together = Im Nebensatz steht *{ $form }* direkt vor dem konjugierten Verb.
cause-pronoun-of-other-case = Richtige Person, falscher Kasus: *{ $form }* ist { $cases }.
cause-pronoun-of-other-person = *{ $form }* steht nicht für die Person oder Sache, die gemeint ist.
cause-pronoun-of-other-gender = In diesem Kasus ist *{ $form }* { $genders }. Genus und Numerus müssen aber zum Nomen passen.
cause-possessive-for-personal = Als Possessivartikel sagt *{ $form }*, wem etwas gehört, und braucht ein Nomen.
cause-other-owner = Die Endung stimmt, aber *{ $form }* gehört zu einer anderen Person.
cause-case-of-antecedent = *{ $form }* hat den Kasus des Nomens im Hauptsatz. Den Kasus des Relativpronomens bestimmt aber der Relativsatz.
cause-article-for-relative = *{ $form }* wäre der Artikel. Das Relativpronomen hat in diesem Kasus eine längere Form.
cause-adjective-ending-missing = Vor einem Nomen braucht *{ $form }* eine Endung.
cause-ending-repeats-article = *-{ $form }* wäre ohne Artikel richtig. Hier hat der Artikel selbst eine Endung, also wiederholt das Adjektiv das Signal nicht.
cause-ending-lacks-signal = *-{ $form }* wäre nach dem bestimmten Artikel richtig. Hier gibt keine Artikelendung das Signal, also braucht das Adjektiv die starke Endung.
cause-ending-of-other-case = In so einer Wortgruppe ist *-{ $form }* bei diesem Nomen { $cases }.
cause-ending-of-other-gender = In so einer Wortgruppe im { $cases } ist *-{ $form }* { $genders }.
cause-ending-never-fits = In so einer Wortgruppe passt *-{ $form }* bei diesem Nomen zu keinem Kasus.
cause-other-participle = Die Endung stimmt, aber *{ $form }* ist das andere Partizip.
cause-other-degree = *{ $form }* ist nicht die Stufe, die hier verlangt ist.
cause-degree-with-mehr = Gesteigert wird das Wort selbst, auch wenn es lang ist. Ein zusätzliches Wort braucht es dafür nicht.
cause-degree-umlaut-missing = Die Endung stimmt, aber bei diesem Wort ändert sich auch der Vokal.
cause-degree-umlaut-added = Viele kurze Adjektive bekommen einen Umlaut, dieses aber nicht.
cause-degree-treated-as-regular = Bei *{ $form }* ist nur die Endung angehängt. Dieses Wort verändert sich aber stärker.
cause-superlative-link-missing = Nach diesem Stamm braucht die Endung einen Vokal, damit man sie hört.
cause-not-governed = In dieser Bedeutung steht das Wort nicht mit *{ $form }*.
cause-linking-r = Ein *r* verbindet die beiden Teile, wenn die Präposition mit einem Vokal beginnt, und nur dann.
cause-pronoun-for-thing = Für Sachen sagt man nicht *{ $form }*. Die Präposition verbindet sich mit einem anderen Wort.
cause-da-and-wo-confused = *{ $form }* fragt oder leitet einen Nebensatz ein. Hier verweist das Wort aber auf etwas.
cause-other-addressee = *{ $form }* gehört zum Imperativ für eine andere Anrede.
cause-imperative-keeps-ending = *{ $form }* steht in Aussagen und Fragen. Der Imperativ lautet anders.
cause-imperative-with-umlaut = Der Umlaut aus dem Präsens fällt im Imperativ weg.
cause-imperative-vowel-unchanged = Dieses Verb wechselt von *e* zu *i* oder *ie*, auch im Imperativ.
cause-indicative-for-subjunctive = *{ $form }* ist Indikativ. Gesucht ist der Konjunktiv.
cause-other-subjunctive = *{ $form }* ist ein Konjunktiv, aber nicht der gesuchte.
cause-subjunctive-not-distinct = *{ $form }* sieht aus wie der Indikativ. So erkennt man die indirekte Rede nicht.
cause-geworden-for-worden = *{ $form }* gehört zum Vollverb *werden*. Im Passiv ist das Partizip kürzer.
cause-state-for-process = Nur mit *{ $form }* beschreibt das Partizip einen Zustand. Gesucht ist der Vorgang.
cause-process-for-state = *{ $form }* drückt einen Vorgang aus. Gesucht ist nur sein Ergebnis.
cause-active-for-passive = Mit *{ $form }* steht der Satz im Aktiv: Das Subjekt würde selbst handeln.
cause-other-verb-form = *{ $form }* ist nicht die Verbform, die dieses Muster braucht.
cause-zu-missing = Der bloße Infinitiv reicht hier nicht.
cause-zu-superfluous = Der Infinitiv steht hier ohne *zu*.
cause-zu-misplaced = *zu* ist nötig. Wo es steht, hängt aber davon ab, ob das Präfix trennbar ist.
cause-not-in-text = Das steht so nicht im Text.
cause-unfitting-reply = { $remark }
cause-in-text = Das steht im Text, wenn auch mit anderen Worten.
cause-phrase-in-other-case = Der Kasus stimmt nicht.
cause-disagreement = Diese Wörter passen in Genus, Numerus und Kasus nicht zusammen.
cause-word-missing = { $remark }
cause-word-not-wanted = *{ $form }* wird hier nicht gebraucht. Bleib bei den gegebenen Wörtern und ergänze nur, was die Grammatik verlangt.
cause-word-misspelt = Prüfe jeden Buchstaben von *{ $form }*.
cause-ending-does-not-fit = *{ $form }* hat nicht die Form, die Genus, Numerus und Kasus hier verlangen.
cause-phrase-torn-apart = Die Wörter stimmen, aber diese Reihenfolge gilt hier nicht. Lass zusammen, was zusammengehört, und stell nicht mehr um als nötig.
cause-opening-not-first = Die Wörter stimmen, aber *{ $form }* muss hier am Anfang stehen.
cause-other-sentence = Das ist zu weit von der Aufgabe entfernt, deshalb können wir es nicht prüfen. Verwende die gegebenen Wörter.
cause-personal-for-reflexive = *{ $form }* wäre jemand anders, nicht das Subjekt.
cause-reflexive-of-other-person = Als Reflexivpronomen gehört *{ $form }* zu { $persons }.
cause-one-word = Die Buchstaben stimmen, aber das schreibt man als ein Wort.

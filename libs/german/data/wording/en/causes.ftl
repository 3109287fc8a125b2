### One message for each CauseKind. A cause describes the learner's form and never gives the solution away.

cause-unknown-form = That is not a form of what is asked for here.
cause-spelling = Very close. Check each letter, above all the ending.
cause-umlaut = Check the umlaut: the two dots change the form of a word.
cause-wrong-case =
    { $number ->
        [plural] Right number, wrong case: in the plural, *{ $form }* is { $cases }.
       *[singular] Right gender, wrong case: with this noun, *{ $form }* is { $cases }.
    }
cause-wrong-gender = Right case, wrong gender: in the { $cases }, *{ $form }* is { $genders }.
cause-wrong-number =
    { $number ->
        [plural] In the { $cases }, *{ $form }* is a plural form, but the singular is wanted.
       *[singular] In the { $cases }, *{ $form }* is a singular form, but the plural is wanted.
    }
cause-wrong-case-and-gender =
    { $number ->
        [plural] *{ $form }* never goes with a plural, and it does not mark this case either.
       *[singular] *{ $form }* never goes with a { $genders } noun in the singular, and it does not mark this case either.
    }
cause-wrong-article-kind = *{ $form }* is another kind of article than the task asks for.
cause-weak-ending-missing = *{ $form }* is a weak noun: in this case it needs an ending of its own.
cause-dative-plural-ending-missing = In the dative plural, *{ $form }* needs one more letter.
cause-genitive-ending-missing = In the genitive, *{ $form }* needs an ending of its own.
cause-wrong-noun-ending = *{ $form }* is not the form that this noun has here. Check how it ends.
cause-part-missing = *{ $form }* is only a part of the answer.
cause-other-gender = *{ $form }* marks a { $genders } noun, and this one is not { $genders }.
cause-other-meaning = *{ $form }* exists, but belongs to another meaning: { $remark }.
cause-misleading-ending = Many nouns in *-{ $form }* are { $genders }, but this one is not.
cause-not-nominative = *{ $form }* belongs to another case. Give the article as a dictionary lists it, in the nominative.
cause-still-singular = *{ $form }* is still the singular. This noun changes in the plural.
cause-plural-umlaut-missing = In the usual plural of this noun, the stem vowel changes.
cause-plural-umlaut-added = This noun gains no umlaut in the plural.
cause-wrong-plural-ending = Other nouns add *-{ $form }*, but for this one that ending is not right.
cause-dative-plural = *{ $form }* is the plural in the dative only.
cause-plural-ending-missing = This noun takes an ending in the plural.
cause-wrong-person = *{ $form }* is the form for { $persons }.
cause-wrong-tense = *{ $form }* is the { $tense }, which is not the tense asked for.
cause-stem-change-missing = The stem vowel of this verb changes with *du* and *er/sie/es*.
cause-stem-change-misplaced = The stem vowel changes only with *du* and *er/sie/es*.
cause-linking-e-missing = After this stem, the ending needs a vowel so that it can be heard.
cause-treated-as-regular = *{ $form }* follows the regular pattern, but this verb is irregular here.
cause-treated-as-strong = *{ $form }* ends like the participle of a strong verb, and this verb is not one.
cause-wrong-auxiliary = *{ $form }* is the wrong auxiliary here.
cause-ge-misplaced = Look at *{ $form }* again: does this participle have *ge-*, and where?
cause-prefix-not-separated = This verb is separable: in a main clause, its prefix splits off.
cause-prefix-not-joined = A verb that comes last does not separate from its prefix.
cause-infinitive-for-participle = *{ $form }* is the infinitive, but the participle is needed here.
cause-participle-for-infinitive = *{ $form }* is the participle, and this tense is built without one.
cause-verb-order = The forms are right, but their order is not.
cause-not-conjugated = *{ $form }* is the infinitive. It still has to fit the subject and the tense.
cause-sibilant-ending = This stem already ends in an s-sound, so the ending is shorter.
cause-nicht-before-bare-noun = *nicht* does not normally negate a noun that has an indefinite article or none.
cause-kein-without-bare-noun = *{ $form }* only negates an indefinite noun: one with *ein* or with no article, but not a name.
cause-nicht-too-early = *nicht* cannot stand before *{ $form }* here. It comes later.
cause-nicht-too-late = *nicht* cannot stand after *{ $form }* here. It comes earlier.
cause-nein-in-sentence = *nein* answers a question. It cannot negate a part of a sentence.
cause-wrong-preposition = *{ $form }* does not fit here. { $remark }
cause-not-contracted = The case is right, but *{ $form }* merges into one word unless the article is stressed.
cause-consonant-not-doubled = The ending is right, but the letter before it is doubled.
cause-other-word = *{ $form }* means “{ $remark }”
cause-other-sense = *{ $form }* is not what is wanted here. { $remark }
cause-other-clause-order = The meaning fits, but the way the sentence is built does not. { $remark }
cause-not-as-listed = *{ $form }* is not the form that is wanted here.
cause-verb-not-second = In a statement, exactly one part stands before the conjugated verb *{ $form }*.
cause-verb-not-first = The conjugated verb *{ $form }* comes too late.
cause-verb-not-last = This is a subordinate clause, and the conjugated verb *{ $form }* comes too early.
cause-bracket-not-closed = *{ $form }* belongs to the verb and closes the clause, but here it comes too early.
cause-subject-pronoun-late = The subject *{ $form }* comes too late: a subject pronoun stands right next to the verb, or right after the word that opens a subordinate clause.
cause-weak-pronoun-misplaced = *{ $form }* is unstressed. It does not open the sentence, but comes early, before everything except the subject.
cause-complement-too-early = *{ $form }* completes the verb, so it stands after the other details.
cause-parts-not-together = In a subordinate clause, *{ $form }* stands right before the conjugated verb.
cause-pronoun-of-other-case = Right person, wrong case: *{ $form }* is { $cases }.
cause-pronoun-of-other-person = *{ $form }* does not stand for the person or thing that is meant.
cause-pronoun-of-other-gender = In this grammatical case, *{ $form }* is { $genders }. It must match the noun in gender and number.
cause-possessive-for-personal = As a possessive, *{ $form }* says whose something is, and needs a noun after it.
cause-other-owner = The ending fits, but *{ $form }* names another owner.
cause-case-of-antecedent = *{ $form }* has the case of the noun in the main clause. A relative pronoun gets its case from its own clause.
cause-article-for-relative = *{ $form }* would be the article. In this grammatical case, the relative pronoun has a longer form.
cause-adjective-ending-missing = Before a noun, *{ $form }* needs an ending.
cause-ending-repeats-article = *-{ $form }* would be right with no article. Here the article has an ending of its own, so the adjective does not repeat the signal.
cause-ending-lacks-signal = *-{ $form }* would be right after the definite article. Here no article ending gives the signal, so the adjective needs the strong ending.
cause-ending-of-other-case = In a phrase like this, with this noun, *-{ $form }* is { $cases }.
cause-ending-of-other-gender = In a phrase like this in the { $cases }, *-{ $form }* is { $genders }.
cause-ending-never-fits = In a phrase like this, with this noun, *-{ $form }* fits no case.
cause-other-participle = The ending fits, but *{ $form }* is the other participle.
cause-other-degree = *{ $form }* is not the degree that is asked for.
cause-degree-with-mehr = German changes the word itself, however long it is. It adds no word for “more” or “most”.
cause-degree-umlaut-missing = The ending is right, but this word also changes its vowel.
cause-degree-umlaut-added = Many short adjectives take an umlaut, but this one does not.
cause-degree-treated-as-regular = *{ $form }* only adds the ending, but this word changes more than that.
cause-superlative-link-missing = After this stem, the ending needs a vowel so that it can be heard.
cause-not-governed = In this meaning, the word does not go with *{ $form }*.
cause-linking-r = An *r* links the two parts when the preposition begins with a vowel, and only then.
cause-pronoun-for-thing = *{ $form }* is not used for things. German joins the preposition to another word.
cause-da-and-wo-confused = *{ $form }* asks or opens a clause, but the word here points to something.
cause-other-addressee = *{ $form }* belongs to a command to someone who is addressed in another way.
cause-imperative-keeps-ending = *{ $form }* is the form of a statement or a question. The command differs from it.
cause-imperative-with-umlaut = The umlaut of the present tense does not appear in a command.
cause-imperative-vowel-unchanged = This verb changes its *e* to *i* or *ie*, and does so in the command too.
cause-indicative-for-subjunctive = *{ $form }* is the indicative, and the subjunctive is asked for.
cause-other-subjunctive = *{ $form }* is a subjunctive, but not the one that is asked for.
cause-subjunctive-not-distinct = *{ $form }* looks just like the indicative, so nobody could tell that this is reported.
cause-geworden-for-worden = *{ $form }* means “become”. In the passive, this participle is shorter.
cause-state-for-process = With *{ $form }* alone, the participle describes a state. The action itself is asked for.
cause-process-for-state = *{ $form }* speaks of something that happens. Here only its result is asked for.
cause-active-for-passive = With *{ $form }*, the sentence is active: the subject would be the one who does it.
cause-other-verb-form = *{ $form }* is not the form of the verb that this pattern needs.
cause-zu-missing = A bare infinitive is not enough here.
cause-zu-superfluous = The infinitive stands without *zu* here.
cause-zu-misplaced = *zu* is needed, but its place depends on whether the prefix is separable.
cause-not-in-text = The text does not say that.
cause-unfitting-reply = { $remark }
cause-in-text = The text does say that, if in other words.
cause-phrase-in-other-case = The case is wrong.
cause-disagreement = These words don’t fit each other in gender, number and case.
cause-word-missing = { $remark }
cause-word-not-wanted = *{ $form }* is not needed here. Keep to the words that are given, and add only what the grammar asks for.
cause-word-misspelt = Check each letter of *{ $form }*.
cause-ending-does-not-fit = *{ $form }* does not have the form that gender, number and case ask for here.
cause-phrase-torn-apart = The words are right, but this task does not accept their order. Keep together what belongs together, and move no more than you must.
cause-opening-not-first = The words are right, but *{ $form }* has to come first here.
cause-other-sentence = That is too far from what the task asks for, so we cannot check it. Use the words that are given.
cause-personal-for-reflexive = *{ $form }* would be someone else, not the subject.
cause-reflexive-of-other-person = As a reflexive pronoun, *{ $form }* belongs to { $persons }.
cause-one-word = The letters are right, but this is written as one word.

### Why a phrase has its case in a sentence that the analyzer has read. Unlike a reason, which is about a sentence of
### our own, these claim only what holds for any word.

governing-word =
    { $governor ->
        [unknown] its clause
       *[known] *{ $word }*
    }

observed-subject = This is the subject of { governing-word }, and the subject is nominative.
observed-predicative = After { governing-word }, a phrase that says who or what the subject is stays nominative.
observed-direct-object = This is the direct object of { governing-word }, so it is accusative.
observed-es-gibt = *es gibt* always takes the accusative.
observed-reflexive = This reflexive pronoun points back to the subject of { governing-word }. Here it is { $cases }.
observed-recipient = This is the indirect object of { governing-word }, the one who receives or is affected, so it is dative.
observed-verb = { governing-word } takes this object in the { $cases }.
observed-adjective = This phrase belongs to { governing-word }, which takes the { $cases } here.
observed-free-dative = With { governing-word }, the dative names who is affected, or for whom something happens.
observed-attribute = This phrase depends on { governing-word }, as “of …” or “’s” does in English, so it is genitive.
observed-preposition = { governing-word } takes the { $cases }.
observed-varying-preposition = { governing-word } is used with more than one case. Here it has the { $cases }.
observed-two-way = { governing-word } is a two-way preposition: as a rule, dative for where (*wo?*) and accusative for where to (*wohin?*). Here it has the { $cases }.
observed-two-way-time = Here { governing-word } says when (*wann?*), and takes the { $cases }.
observed-fixed-preposition = { governing-word } belong together: the verb chooses the preposition, here with the { $cases }.
observed-bare-time = A time without a preposition is usually accusative.

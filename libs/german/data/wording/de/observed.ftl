### Why a phrase has its case in a sentence that the analyzer has read. Unlike a reason, which is about a sentence of
### our own, these claim only what holds for any word.

governing-word =
    { $governor ->
        [unknown] diesem Teilsatz
       *[known] *{ $word }*
    }

observed-subject = Das ist das Subjekt zu { governing-word }, und das Subjekt steht im Nominativ.
observed-predicative = Diese Wortgruppe sagt, wer oder was das Subjekt ist. Nach { governing-word } steht sie im Nominativ.
observed-direct-object = Das ist das direkte Objekt zu { governing-word }, also steht es im Akkusativ.
observed-es-gibt = Nach *es gibt* steht immer der Akkusativ.
observed-reflexive = Dieses Reflexivpronomen bezieht sich auf das Subjekt zu { governing-word }. Es steht hier im { $cases }.
observed-recipient = Das ist das indirekte Objekt zu { governing-word } (wem?), also steht es im Dativ.
observed-verb = Bei { governing-word } steht dieses Objekt im { $cases }.
observed-adjective = Diese Gruppe gehört zu { governing-word } und steht deshalb im { $cases }.
observed-free-dative = Bei { governing-word } nennt der Dativ, wen etwas betrifft oder für wen es geschieht.
observed-attribute = Diese Gruppe hängt von { governing-word } ab und steht deshalb im Genitiv.
observed-preposition = { governing-word } verlangt den { $cases }.
observed-varying-preposition = { governing-word } kommt mit mehreren Kasus vor. Hier steht der { $cases }.
observed-two-way = { governing-word } ist eine Wechselpräposition: In der Regel steht auf die Frage *wo?* der Dativ, auf *wohin?* der Akkusativ. Hier steht der { $cases }.
observed-two-way-time = Hier antwortet { governing-word } auf die Frage *wann?* und verlangt den { $cases }.
observed-fixed-preposition = { governing-word } ist eine feste Verbindung: Das Verb bestimmt die Präposition, hier mit dem { $cases }.
observed-bare-time = Eine Zeitangabe ohne Präposition steht meist im Akkusativ.

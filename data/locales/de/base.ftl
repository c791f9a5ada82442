change_unnamed = Änderung von { $who }
change_with_subject = { $change } ({ $subject })

unknown_control = Diesen Befehl oder Button kenne ich nicht. Lade Discord neu und versuch es noch mal; `/help` zeigt meine Befehle.

outdated_button = Dieser Button stammt von einer älteren Version des Bots und hat nichts bewirkt. Das ist der Stand:
unreadable_interaction = Discord hat mir das in einer Form geschickt, die ich nicht lesen kann, also habe ich nichts getan. Versuch es noch mal. Bleibt es so, sag dem Betreiber des Bots Bescheid: Die Ursache steht im Log.
referee_claimed = { $name } hat hier zuerst einen Spielleiterbefehl benutzt, ist jetzt Spielleiter und kann mit `/campaign referee` weitere ernennen.
answer_done = Erledigt.
list_is_cut = Der Rest passt nicht mehr.
empty_text = ein leerer Text

too_fast =
    { $seconds ->
        [one] Das ging zu schnell, also habe ich nichts getan. Versuch es in { $seconds } Sekunde noch mal.
       *[other] Das ging zu schnell, also habe ich nichts getan. Versuch es in { $seconds } Sekunden noch mal.
    }
queue_is_full = Ich bin mit anderen Chancen und Dateien beschäftigt und habe nichts getan. Versuch es in ein paar Sekunden noch mal. Würfeln geht wie immer.
lookup_failed = Discord hat meine Anfrage dazu nicht beantwortet. Versuch es in einer Minute noch mal.
store_failed = Ich konnte die Kampagne nicht lesen oder speichern und kann dir kein Ergebnis zeigen. Versuch es in ein paar Minuten noch mal. Bleibt es so, sag dem Betreiber des Bots Bescheid: Die Ursache steht im Log.
bot_failed = Entschuldige, da ist bei mir etwas schiefgegangen. Die Ursache steht im Log des Bots.

delayed_by_restart = -# Durch einen Neustart verspätet
delayed_answer = -# Verspätete Antwort an { $name }
change_is_saved =
    { $is_latest ->
        [true] Gespeichert: { $change }. `/undo` nimmt das zurück.
       *[false] Gespeichert: { $change }.
    }
answer_was_refused =
    { $is_saved ->
        [true] Das ist erledigt und gespeichert, aber Discord hat meine Nachricht dazu abgelehnt. Die Ursache steht im Log des Bots.
       *[false] Discord hat meine Antwort darauf abgelehnt. Die Ursache steht im Log des Bots.
    }
file_was_lost = Discord hat die gewünschte Datei nicht angenommen. Nutze den Befehl noch mal.

erased_person = Jemand

option_say = Eine Zeile Erzähltext, die beim Ergebnis steht

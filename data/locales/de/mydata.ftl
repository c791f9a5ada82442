mydata_nothing = { $everywhere ->
        [true] Ich speichere nichts über dich, auf keinem Server und in keiner DM.
       *[false] Hier speichere ich nichts über dich. `/mydata export everywhere:true` sucht auf allen Servern und in allen DMs.
    }
mydata_too_large = Deine Daten sind zu groß für eine Discord-Datei. Frag auf jedem Server einzeln, oder bitte den Betreiber des Bots darum.
mydata_download =
    { $everywhere ->
        [true] Das speichere ich über dich, auf allen Servern und in allen DMs.
       *[false] Das speichere ich hier über dich. `/mydata export everywhere:true` umfasst alle Server und DMs.
    } Blinde Würfe stehen ohne Ergebnis darin.
    Charaktere und Makros bleiben, bis sie gelöscht werden. { $rolls_kept }
mydata_erase_warning =
    Das würde deine Würfe, Charaktere und Makros in jeder Kampagne { $everywhere ->
        [true] aller Server und DMs
       *[false] hier
    } löschen, die Angriffe und Aufforderungen beenden, an denen du beteiligt bist, und deinen Namen aus allem Übrigen entfernen, auch aus der Liste der Spielleiter. Das ist endgültig. Soll ein Charakter der Spielrunde bleiben, lass ihn erst von einem Spielleiter mit `/character assign` übergeben.
    { $everywhere ->
        [true] Zum Fortfahren tippe `/mydata erase confirm:{ $word } everywhere:true`.
       *[false] Zum Fortfahren tippe `/mydata erase confirm:{ $word }`. Ergänze `everywhere:true` für alle Server und DMs.
    }
mydata_erased = { $everywhere ->
        [true] Deine Daten sind gelöscht, auf allen Servern und in allen DMs.
       *[false] Deine Daten hier sind gelöscht. Für andere Server und DMs nutze `/mydata erase everywhere:true`.
    } Nachrichten, die schon in Discord stehen, bleiben, und Würfe anderer können deine Charaktere noch nennen. Die Backups des Betreibers enthalten bis zu ihrem Ablauf eine Kopie, die bei einer Wiederherstellung erneut gelöscht wird.
mydata_rolls_kept_forever = Würfe bleiben gespeichert, bis jemand sie löscht.
mydata_rolls_kept_by_age = Würfe bleiben { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } gespeichert.
mydata_rolls_kept_by_size = Würfe bleiben gespeichert, bis die Kampagne { $megabytes } MB neuere hat.
mydata_rolls_kept_by_age_and_size = Würfe bleiben { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } gespeichert, oder bis die Kampagne { $megabytes } MB neuere hat.
mydata_channel_campaign = Kanal { $channel }

help_privacy_title = Datenschutz
help_privacy =
    Ich speichere deine Discord-ID und deinen Anzeigenamen mit deinen Würfen, Charakteren, Makros und Notizen, dazu die IDs von Server, Kanal und Nachricht, zu denen sie gehören. Ich lese nur Nachrichten, auf die du **Roll this** anwendest.

    Wer mich betreibt, kann alles davon lesen, auch geheime Würfe. Kein anderer Server kann das.

    `/mydata export everywhere:true` gibt dir eine Kopie.
    `/mydata erase everywhere:true` löscht die Daten.
    Beides geht auch per DM.
help_privacy_link = [Datenschutzerklärung](<{ $url }>)

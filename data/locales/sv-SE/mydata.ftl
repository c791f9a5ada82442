mydata_nothing = { $everywhere ->
        [true] Jag har inget sparat om dig, på någon server eller i något DM.
       *[false] Jag har inget sparat om dig här. `/mydata export everywhere:true` söker på alla servrar och i alla DM.
    }
mydata_too_large = Dina data är för stora för en fil i Discord. Fråga på varje server för sig, eller be den som driver botten om dem.
mydata_download =
    { $everywhere ->
        [true] Här är det jag har sparat om dig, på alla servrar och i alla DM.
       *[false] Det här har jag sparat om dig här. `/mydata export everywhere:true` tar med alla servrar och DM.
    } Blinda slag listas utan resultat.
    Rollpersoner och makron finns kvar tills de raderas. { $rolls_kept }
mydata_erase_warning =
    Det här raderar dina slag, rollpersoner och makron i alla kampanjer { $everywhere ->
        [true] på alla servrar och i alla DM
       *[false] här
    }, avslutar de attacker och begärda slag du är med i, och tar bort ditt namn från resten, även listan över spelledare. Det går inte att ångra. Vill du lämna en rollperson åt gruppen, be först en spelledare använda `/character assign`.
    { $everywhere ->
        [true] Skriv `/mydata erase confirm:{ $word } everywhere:true` för att fortsätta.
       *[false] Skriv `/mydata erase confirm:{ $word }` för att fortsätta. Lägg till `everywhere:true` för alla servrar och DM.
    }
mydata_erased = { $everywhere ->
        [true] Dina data är raderade, på alla servrar och i alla DM.
       *[false] Dina data här är raderade. Använd `/mydata erase everywhere:true` för andra servrar och DM.
    } Meddelanden som redan finns i Discord blir kvar, och andras slag kan fortfarande nämna dina rollpersoner. Värdens säkerhetskopior har en kopia tills de löper ut, och den raderas igen vid en återställning.
mydata_rolls_kept_forever = Slag sparas tills någon raderar dem.
mydata_rolls_kept_by_age = Slag sparas i { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }.
mydata_rolls_kept_by_size = Slag sparas tills kampanjen har { $megabytes } MB nyare slag.
mydata_rolls_kept_by_age_and_size = Slag sparas i { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }, eller tills kampanjen har { $megabytes } MB nyare slag.
mydata_channel_campaign = Kanal { $channel }

help_privacy_title = Integritet
help_privacy =
    Jag sparar ditt Discord-id och visningsnamn med dina slag, rollpersoner, makron och anteckningar, samt id för servern, kanalen och meddelandet de hör till. Jag läser inga andra meddelanden än dem du använder **Roll this** på.

    Den som driver mig kan läsa allt, även hemliga slag. Ingen annan server kan det.

    `/mydata export everywhere:true` ger dig en kopia.
    `/mydata erase everywhere:true` raderar allt.
    Båda fungerar även i ett DM.
help_privacy_link = [Integritetspolicy](<{ $url }>)

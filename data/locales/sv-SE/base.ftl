change_unnamed = en ändring av { $who }
change_with_subject = { $change } ({ $subject })

unknown_control = Jag känner inte till det kommandot eller den knappen. Ladda om Discord och försök igen; `/help` visar mina.

outdated_button = Knappen är från en äldre version av botten, så den gjorde inget. Så här ser läget ut:
unreadable_interaction = Discord skickade det i en form som jag inte kan läsa, så jag gjorde inget. Försök igen. Om det fortsätter, säg till den som driver botten: orsaken står i loggen.
referee_claimed = { $name } använde först ett spelledarkommando, är nu spelledare här och kan utse fler med `/campaign referee`.
answer_done = Klart.
list_is_cut = Resten får inte plats.
empty_text = en tom text

too_fast =
    { $seconds ->
        [one] Det går fortare än jag tillåter, så jag gjorde inget. Försök igen om { $seconds } sekund.
       *[other] Det går fortare än jag tillåter, så jag gjorde inget. Försök igen om { $seconds } sekunder.
    }
queue_is_full = Jag är upptagen med andra odds och filer, så jag gjorde inget. Försök igen om några sekunder. Slag fungerar som vanligt.
lookup_failed = Discord svarade inte på min fråga om det. Försök igen om en minut.
store_failed = Jag kunde inte läsa eller spara kampanjen, så jag kan inte visa något resultat. Försök igen om några minuter. Om det fortsätter, säg till den som driver botten: orsaken står i loggen.
bot_failed = Tyvärr gick något fel hos mig. Orsaken står i bottens logg.

delayed_by_restart = -# Försenat av en omstart
delayed_answer = -# Försenat svar till { $name }
change_is_saved =
    { $is_latest ->
        [true] Sparat: { $change }. `/undo` ångrar det.
       *[false] Sparat: { $change }.
    }
answer_was_refused =
    { $is_saved ->
        [true] Det är gjort och sparat, men Discord avvisade mitt meddelande om det. Orsaken står i bottens logg.
       *[false] Discord avvisade mitt svar. Orsaken står i bottens logg.
    }
file_was_lost = Discord tog inte emot filen du bad om. Använd kommandot igen.

erased_person = Någon

option_say = En rad berättartext som visas med resultatet

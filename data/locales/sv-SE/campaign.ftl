campaign_missing_view_channel = ❌ **Visa kanal** saknas: jag ser inte 🔄-reaktioner, och äldre slag och tavlor kan inte uppdateras på plats.
campaign_missing_embed_links = ❌ **Bädda in länkar** saknas: äldre slag och tavlor kan inte uppdateras på plats, så en pressning med 🔄 syns kanske först vid nästa knapptryck.
campaign_missing_read_history = ❌ **Läs meddelandehistorik** saknas: jag kan inte erbjuda 🔄, kan missa en som kommer direkt efter ett slag, och kan efter en krasch visa ett slag eller en tavla två gånger.
campaign_missing_attach_files = ❌ **Bifoga filer** saknas: en stridskarta visas bara som text.
campaign_missing_add_reactions = ❌ **Lägg till reaktioner** saknas: jag kan inte erbjuda 🔄 under slag.
campaign_missing_send_messages =
    { $in_thread ->
        [true] ❌ **Skicka meddelanden i trådar** saknas: ett svar som Discord tappar får vänta på nästa kommando här.
       *[false] ❌ **Skicka meddelanden** saknas: ett svar som Discord tappar får vänta på nästa kommando här.
    }
campaign_referees_managers = alla med Hantera server
campaign_referees_you = du
campaign_referees_first_user = den som först använder ett spelledarkommando
campaign_referees = **Spelledare:** { $referees }
campaign_setting_reaction = **Erbjud 🔄 under slag:** { $on ->
        [true] på
       *[false] av
    }
campaign_setting_odds = **Odds under slag:** { $on ->
        [true] på
       *[false] av
    }
campaign_setting_actions = **Räkna handlingar i strid:** { $on ->
        [true] på
       *[false] av
    }
campaign_setting_starter = **Startpaket:** { $extent ->
       *[all] allt
        [gear] utrustning och SLP:er, inga tabeller
        [off] av
    }
campaign_setting_language = **Språk:** { $language }
campaign_title_own = Kampanj: kanalens egen
campaign_title = Kampanj: { $name }
campaign_rules = **Regler:** { $preset }
campaign_others = **På den här servern:** { $names }
campaign_footer = Ändra med /campaign referee, rules, morale och settings.
campaign_rolls_kept_forever = **Slag sparas:** tills någon raderar dem
campaign_rolls_kept_by_age = **Slag sparas:** i { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }
campaign_rolls_kept_by_size = **Slag sparas:** tills kampanjen har { $megabytes } MB nyare slag
campaign_rolls_kept_by_age_and_size = **Slag sparas:** i { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }, eller tills kampanjen har { $megabytes } MB nyare slag
campaign_morale = **Enhetens moral:** { $rating }
campaign_no_morale = **Enhetens moral:** ingen
campaign_referees_hint = Utse en till med `/campaign referee user:@Sam`.
campaign_created = Kampanjen { $name } är skapad. Skriv { $command } i varje kanal som spelar den.
campaign_tied = { $channel } och dess trådar spelar nu { $name }.
campaign_check_user_installed = Jag är här bara som användarinstallerad app, så 🔄-reaktioner fungerar inte, och jag kan bara uppdatera ett meddelande i { $minutes } minuter eller när någon trycker på dess knapp. Alla kommandon och knappar fungerar.
campaign_check_private_thread = ❌ Jag är inte med i den här privata tråden, så jag ser inte 🔄-reaktioner och kan bara uppdatera ett meddelande i { $minutes } minuter eller när någon trycker på dess knapp. Nämn mig i tråden, eller ge mig **Hantera trådar**. Kommandon och knappar fungerar ändå.
campaign_check_fine = ✅ Jag har alla behörigheter som jag använder i den här kanalen.
campaign_check_grant = Kommandon och knappar fungerar ändå. Ge behörigheterna i inställningarna för kanalen eller min roll.
campaign_full = Kampanjens blad, SLP:er och paket har fyllt dess { $megabytes } MB. Slag fungerar fortfarande. En spelledare kan göra plats med `/pack remove` eller `/npc remove`.
campaign_own_campaign = Den här kanalen är en egen kampanj. Bara en server som har lagt till botten kan ha flera.
campaign_no_such_value = Alternativet `{ $rule }` har inget värde { $value }. Värdena är { $values }.
campaign_too_many_referees = En kampanj kan utse { $limit } spelledare. Ange en roll i stället.
campaign_too_many_ties = En server kan knyta { $limit } kanaler. Frigör en med `/campaign use name:Main` i den.
campaign_referees_only = Bara en spelledare kan göra det. `/campaign show` visar vilka de är.
campaign_no_referee = Bara en spelledare kan göra det, och här finns ingen än. Utse en med `/campaign referee user:@Sam`.
campaign_managers_only = Det kräver behörigheten Hantera server.
campaign_exported = Här är { $name }, för `/campaign import`. Visa inte filen för spelarna: den innehåller SLP:erna, de blinda slagen och allas anteckningar, makron och halvfärdiga rollpersoner. Andras hemliga slag är inte med.
campaign_imported_characters =
    { $count ->
        [one] { $count } rollperson
       *[other] { $count } rollpersoner
    }
campaign_imported_packs = { $count } paket
campaign_imported_rolls = { $count } slag
campaign_imported = Importerade { $source } till { $target }: { $contents }.
campaign_fights_left_out =
    { $count ->
        [one] Utelämnat: { $count } strid i andra kanaler.
       *[other] Utelämnat: { $count } strider i andra kanaler.
    }
campaign_roles_left_out = Dess spelledarroller hör till en annan server. Ange dina med `/campaign referee`.
campaign_erased =
    { $untied ->
        [true] Raderade { $name }. Dess kanaler spelar nu huvudkampanjen.
       *[false] Raderade { $name }. Kampanjen börjar om härifrån.
    }
campaign_erase_unconfirmed = Det här raderar allt i { $name }, i alla kanaler som spelar kampanjen: rollpersoner, SLP:er, paket, strider, slag, makron, spelledare och regler. Det går inte att ångra, så använd `/campaign export` först. Skriv { $command } för att fortsätta.
campaign_no_earlier = Kanalen har ingen tidigare kampanj att hämta in. `/campaign show` visar vilken den spelar.
campaign_too_large = Kampanjen är för stor för en fil. `history:False` gör den mindre, liksom `/pack remove`. `/history show:csv` ger slagen i delar.
campaign_replace_unconfirmed = En import ersätter allt i { $name } och går inte att ångra. Skicka den igen med { $option } för att fortsätta. Vill du behålla båda, gör först plats med `/campaign create` och `/campaign use`.
campaign_option_stepping_smaller_first = en bonus höjer den mindre tärningen, eller ger en ensam tärning en d6
campaign_option_stepping_lone_die_grows = en ensam tärning växer till d12 innan den får en d6
campaign_option_stepping_larger_first = en bonus höjer den större tärningen först
campaign_option_push_any = alla slag kan pressas, och varje etta kostar en poäng
campaign_option_push_failures_only = bara misslyckanden pressas, och att misslyckas igen kostar 1
campaign_option_reroll_all = en pressning slår om alla 2 till 5
campaign_option_reroll_chosen = spelaren väljer vilka tärningar som pressas, utom ettor
campaign_option_mishap_noted = missöden påpekas men ändrar inget
campaign_option_mishap_no_push = ett missöde kan inte pressas
campaign_option_mishap_none = det finns inga missöden
campaign_option_jam_pushed_ones = två ettor på ett pressat skott ger vapenstopp
campaign_option_jam_ammo_dice = bara ettor på ammotärningar ger vapenstopp
campaign_option_jam_never = det blir aldrig vapenstopp
campaign_option_ammo_spent_sum = en eldskur förbrukar summan av ammotärningarna
campaign_option_ammo_spent_sum_plus_one = en eldskur förbrukar den summan plus ett
campaign_option_ablation_rolled = genomträngt skydd tappar en poäng 1 gång på 6
campaign_option_ablation_always = genomträngt skydd tappar alltid en poäng
campaign_option_npcs_like_players = SLP:er pressar och slår CUF som spelare
campaign_option_npcs_simple = SLP:er pressar aldrig och blir nedhållna utan slag
campaign_option_creation_released = rollpersoner skapas som i den utgivna boken
campaign_option_creation_alpha = två höjningar av grundegenskaper, en färdighet på A och åldrande enligt årstärningen
campaign_option_initiative_once = korten gäller hela striden
campaign_option_initiative_each_round = nya kort delas ut varje runda
campaign_preset_standard = standard
campaign_preset_alpha = alpha
campaign_preset_primer = primer
campaign_preset_house_rules = husregler
campaign_options_footer = Se valen med /campaign rules option:jam, och lägg till value: för att ändra.
campaign_options_title = Regler: { $preset }
campaign_option_title = Alternativ: { $rule }
campaign_rules_changed = Reglerna har ändrats för nya slag.
campaign_option_value =
    { $is_current ->
        [true] `{ $value }`: { $meaning } **(nu)**
       *[false] `{ $value }`: { $meaning }
    }
campaign_value_without_option = Ett värde behöver sitt alternativ. Alternativen är { $options }. Till exempel: `/campaign rules option:jam value:ammo_dice`.
campaign_unknown_option = Det finns inget alternativ { $typed }. Alternativen är { $options }. Till exempel: `/campaign rules option:jam value:ammo_dice`.
campaign_earlier_played = Kanalen spelade en egen kampanj innan servern lade till mig. Dess blad, strider och slag finns kvar, men kommandon här använder nu en annan kampanj.
campaign_earlier_ask_manager = Någon med Hantera server kan hämta in den med `/campaign show` här.
campaign_earlier_question = Ska kanalen spela den igen?
campaign_earlier_bring_in = Hämta in den
campaign_earlier_leave = Låt bli
campaign_earlier_elsewhere = De här kanalerna spelade egna kampanjer innan servern lade till mig: { $mentions }. Med `/campaign show` där kan du hämta in var och en.
campaign_earlier_left = Den ligger kvar sparad. `/campaign show` här erbjuder den igen.
campaign_earlier_brought_in = { $channel } och dess trådar spelar sin gamla kampanj igen, under namnet { $name }.
campaign_earlier_done = Klart.

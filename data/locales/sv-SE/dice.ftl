dice_too_many_faces = För många utfall att visa. CSV-filen i /history har alla.
dice_explosion_limit = En tärning exploderar högst { $limit } gånger, och en här skulle ha fortsatt.

dice_examples = Prova `2d6+2`, `d66`, `4d6kh3`, `2d6*10`, eller `6x 2d3` för att upprepa.
dice_too_long = Tärningarna och rubriken får vara högst { $limit } tecken var. { $examples }
dice_no_dice = Varje slag måste innehålla tärningar. { $examples }
dice_unexpected = Jag kan inte läsa { $word } där. Bind ihop termer med `+`, `-`, `*` eller `/`, och sätt rubriken efter `#`. { $examples } Ett färdighetsslag är `/roll B C`.
dice_unfinished = { $word } är ofullständigt. { $examples } Ett färdighetsslag är `/roll B C`.
dice_repeat_or_times = Jag vet inte om { $word } upprepar eller multiplicerar. Upprepa med `{ $times }x 2d6` och multiplicera med `2d6*{ $times }`.
dice_zero = { $word } slår ingenting: antal och sidor börjar på 1. { $examples }
dice_number_too_large = { $word } är för stort: gränsen är { $limit }. { $examples }
dice_bad_keep = { $word } måste behålla minst en tärning, och inte fler än som slås, som i `4d6kh3`. Exploderande tärningar kan behållas men inte strykas.
dice_too_many_dice = Det är för många: gränsen är { $limit } tärningar totalt, som i `10x 100d6`.
dice_too_many_sums = Det är för många: gränsen är { $limit } summor, som i `{ $limit }x 2d6`.
dice_two_titles = Det har två rubriker. Behåll en, som i `2d6 # fuel`.
dice_two_audiences = Det säger två saker om vem som ser det. Behåll en, som i `2d6 secret`.
dice_two_readings = Tärningsbottar läser { $word } på två sätt. Avsluta med { $one } eller { $other }, beroende på vad du menar.
dice_explode_or_count = { $word } kan betyda att de utfallen exploderar eller att de räknas. Sätt `!` sist för att räkna dem, som i `6d6>=5!`. Här exploderar bara det högsta utfallet, som i `d6!`.
dice_bad_faces = { $word } anger ett utfall som tärningen saknar, eller skulle aldrig sluta slås. En jämförelse gäller varje tärning, inte summan: `6d6>=5` räknar tärningarna som visar 5 eller mer. `4d6r1` slår om varje etta.
dice_division_by_zero = Det går inte att dela med 0. Prova `3d6/2`.
dice_unclosed_bracket = En parentes är inte stängd. Prova `(2d6+3)*2`.
dice_brackets_too_deep = Parenteser och divisioner får ha högst { $limit } nivåer. Prova `(2d6+3)*2`.
dice_total_too_large = Det kan bli mer än 15 siffror. { $examples }
dice_audience_or_title = Jag vet inte om `{ $word }` hör till rubriken. Skriv `d6 { $word } # door` för vem som ser det, eller `d6 # { $word } door` för rubriken.
dice_in_title = Jag vet inte om { $word } hör till rubriken. Sätt alla tärningar först, som i `d20+5, 2d8 attack`, eller rubriken efter `#`. Slå `2d20kh1` för fördel.
dice_too_many_rerolling = Det är för många: högst { $limit } tärningar kan explodera eller slås om, som i `{ $limit }d6!`.

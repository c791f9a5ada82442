name_length = Un nom compte de 1 à { $limit } caractères, comme dans `{ $example }`.
name_ambiguous = { $typed } peut désigner : { $options }. Complétez le nom.
name_taken =
    { $thing ->
        [campaign] La campagne { $name } existe déjà. Choisissez un autre nom.
        [combatant] Le combattant { $name } existe déjà. Choisissez un autre nom.
        [character] Le personnage { $name } existe déjà. Choisissez un autre nom.
        [npc] Le PNJ { $name } existe déjà. Choisissez un autre nom.
       *[item] L'objet { $name } existe déjà. Choisissez un autre nom.
        [weapon] L'arme { $name } existe déjà. Choisissez un autre nom.
        [pack] Le pack { $name } existe déjà. Choisissez un autre nom.
        [table] La table { $name } existe déjà. Choisissez un autre nom.
        [macro] La macro { $name } existe déjà. Choisissez un autre nom.
        [side] Le camp { $name } existe déjà. Choisissez un autre nom.
        [skill] La compétence { $name } existe déjà. Choisissez un autre nom.
        [mark] La marque { $name } existe déjà. Choisissez un autre nom.
        [vehicle] Le véhicule { $name } existe déjà. Choisissez un autre nom.
    }
name_too_many =
    { $thing ->
        [campaign] Cela dépasserait la limite de { $limit } campagnes par serveur.
        [combatant] Cela dépasserait la limite de { $limit } entrées par combat.
        [character] Cela dépasserait la limite de { $limit } personnages joueurs par campagne.
        [npc] Cela dépasserait la limite de { $limit } PNJ par campagne.
       *[item] Cela dépasserait la limite de { $limit } objets.
        [weapon] Cela dépasserait la limite de { $limit } armes.
        [pack] Cela dépasserait la limite de { $limit } packs par campagne.
        [entry] Cela dépasserait la limite de { $limit } entrées dans le pack maison.
        [table] Cela dépasserait la limite de { $limit } tables.
        [macro] Cela dépasserait la limite de { $limit } macros par joueur.
        [side] Cela dépasserait la limite de { $limit } camps.
        [skill] Cela dépasserait la limite de { $limit } compétences.
        [mark] Cela dépasserait la limite de { $limit } marques par combattant.
        [map] Cela dépasserait la limite de { $limit } cartes enregistrées.
        [vehicle] Cela dépasserait la limite de { $limit } véhicules par campagne.
    }
name_not_found =
    { $thing ->
        [campaign] Je ne trouve pas de campagne { $typed } ici.
        [combatant] Je ne trouve pas de combattant { $typed } ici.
        [character] Je ne trouve pas de personnage { $typed } ici.
        [npc] Je ne trouve pas de PNJ { $typed } ici.
       *[item] Je ne trouve pas d'objet { $typed } ici.
        [weapon] Je ne trouve pas d'arme { $typed } ici.
        [pack] Je ne trouve pas de pack { $typed } ici.
        [entry] Aucun pack ici ne contient { $typed }.
        [table] Je ne trouve pas de table { $typed } ici.
        [macro] Je ne trouve pas de macro { $typed } ici.
        [side] Je ne trouve pas de camp { $typed } ici.
        [skill] Je ne trouve pas de compétence { $typed } ici.
        [mark] Je ne trouve pas de marque { $typed } ici.
        [vehicle] Je ne trouve pas de véhicule { $typed } ici.
    }
name_too_many_people = Une commande accepte jusqu'à { $limit } personnes. Nommez-en moins à la fois.
name_takes_one = Cette option n'accepte qu'un nom. Pour faire lancer plusieurs personnes, un MJ dispose de `/request`.
name_add_one = Pour en ajouter : `{ $example }`.
name_try_others = Essayez { $options }.
name_example_command =
    { $thing ->
        [campaign] /campaign create name:Kalisz
        [combatant] /init add name:Sniper
        [character] /character new name:Kowalski stats:STR B AGL A
        [npc] /npc add name:Soldier stats:ranged combat C
       *[item] /gear add items:Rope
        [weapon] /gear add items:AKM, 3 magazines
        [pack] /pack load
        [entry] /pack edit name:Crowbar kind:item
        [specialty] /xp spend on:specialty Climber
        [table] /pack load
        [macro] /macro save name:burst dice:B C ammo:3
        [side] /init add name:Guards side:Militia
        [skill] /character edit stats:Tracking (INT) 2
        [mark] /init mark name:Sniper mark:prone
        [vehicle] /vehicle add name:UAZ-469
        [place] /travel set place:Kalisz
    }

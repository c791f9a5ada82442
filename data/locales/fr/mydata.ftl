mydata_nothing = { $everywhere ->
        [true] Je ne conserve rien à votre sujet, sur aucun serveur ni en MP.
       *[false] Je ne conserve rien à votre sujet ici. `/mydata export everywhere:true` cherche sur tous les serveurs et en MP.
    }
mydata_too_large = Vos données sont trop volumineuses pour un fichier Discord. Demandez-les serveur par serveur, ou à l'hébergeur du bot.
mydata_download =
    { $everywhere ->
        [true] Voici ce que je conserve à votre sujet, sur tous les serveurs et en MP.
       *[false] Voici ce que je conserve à votre sujet ici. `/mydata export everywhere:true` couvre tous les serveurs et les MP.
    } Les jets à l'aveugle figurent sans leur résultat.
    Personnages et macros restent jusqu'à leur suppression. { $rolls_kept }
mydata_erase_warning =
    Cela effacerait vos jets, personnages et macros dans chaque campagne { $everywhere ->
        [true] de tous les serveurs et MP
       *[false] d'ici
    }, mettrait fin aux attaques et demandes qui vous concernent, et retirerait votre nom du reste, liste des MJ comprise. C'est irréversible. Pour laisser un personnage à la table, demandez d'abord à un MJ de le transférer avec `/character assign`.
    { $everywhere ->
        [true] Pour continuer, tapez `/mydata erase confirm:{ $word } everywhere:true`.
       *[false] Pour continuer, tapez `/mydata erase confirm:{ $word }`. Ajoutez `everywhere:true` pour tous les serveurs et MP.
    }
mydata_erased = { $everywhere ->
        [true] Vos données sont effacées, sur tous les serveurs et en MP.
       *[false] Vos données sont effacées ici. Pour les autres serveurs et les MP, utilisez `/mydata erase everywhere:true`.
    } Les messages déjà sur Discord restent, et les jets des autres peuvent encore citer vos personnages. Les sauvegardes de l'hébergeur gardent une copie jusqu'à leur expiration ; en cas de restauration, elle est de nouveau effacée.
mydata_rolls_kept_forever = Les jets sont conservés jusqu'à ce qu'on les efface.
mydata_rolls_kept_by_age = Les jets sont conservés { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
mydata_rolls_kept_by_size = Les jets sont conservés jusqu'à ce que la campagne ait { $megabytes } Mo de jets plus récents.
mydata_rolls_kept_by_age_and_size = Les jets sont conservés { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }, ou jusqu'à ce que la campagne ait { $megabytes } Mo de jets plus récents.
mydata_channel_campaign = Salon { $channel }

help_privacy_title = Confidentialité
help_privacy =
    Je conserve votre identifiant Discord et votre nom d'affichage avec vos jets, personnages, macros et notes, ainsi que les identifiants du serveur, du salon et du message concernés. Je ne lis aucun message, sauf ceux sur lesquels vous utilisez **Roll this**.

    Mon hébergeur peut tout lire, jets secrets compris. Aucun autre serveur ne le peut.

    `/mydata export everywhere:true` vous en donne une copie.
    `/mydata erase everywhere:true` efface tout.
    Les deux marchent aussi en MP.
help_privacy_link = [Politique de confidentialité](<{ $url }>)

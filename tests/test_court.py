"""What `--preset court` keeps, and what it must not."""

import re

import pytest
from using import pseudonymized, released, tagged_conllu, write

import toolkit


@pytest.mark.parametrize(
    ("lang", "text", "kept"),
    [
        (
            "sr",
            """[COURT Osnovni sud u Nišu] , sudija [PER Vesna Ilić] , [DATE 5. 3. 2021.] .
            Tuženi [PER Zoran Ilić] , rođen [DATE 2. 7. 1970.] , duguje [MONEY 5.000 dinara] .
            [PER Ilić] živi u [TOP Pirotu] . Potpis : [PER Vesna Ilić] .""",
            ["Nišu", "Vesna Ilić", "5. 3. 2021.", "5.000 dinara"],
        ),
        (
            "en",
            """At [TOP Leeds] Crown Court on [DATE 5 March 2021] , before Judge [PER Ann Webb] .
            [PER Tom Webb] , born [DATE 2 July 1970] , of [TOP Otley] , owes [MONEY £5,000] .""",
            ["Leeds", "Ann Webb", "5 March 2021", "£5,000"],
        ),
        (
            "es",
            """Juzgado de lo Social de [TOP Zamora] , [DATE 5 de marzo de 2021] .
            La magistrada doña [PER Eva Gil Paz] condena a [PER Luis Gil Soto] , de [TOP Toro] ,
            nacido el [DATE 02/07/1970] , a pagar [MONEY 5.000 euros] .""",
            ["Zamora", "Eva Gil Paz", "5 de marzo de 2021", "5.000 euros"],
        ),
    ],
)
def test_the_court_preset_keeps_what_is_public_and_nothing_else(lang, text, kept):
    result = released(text, lang, preset="court")
    private = {*re.findall(r"\[(?!COURT)[A-Z]+ ([^\]]+)\]", text)} - {*kept}
    assert all(words in result.text for words in kept)
    assert result.new.keys() == private


def check(lang, marked):
    """{Braces} hold what must stay and <angles> what must go. Text with [X tags] is tagged."""
    text = re.sub(r"[{}<>]", "", marked)
    run = released if re.search(r"\[[A-Z]+ ", text) else pseudonymized
    new = run(text, lang=lang, preset="court").text
    for words in re.findall(r"{(.*?)}", marked):
        assert new.count(words) == marked.count(f"{{{words}}}"), new
    for words in set(re.findall(r"<(.*?)>", marked)) - set(re.findall(r"{(.*?)}", marked)):
        assert words not in new, new
    return new


def cases(**by_language):
    rows = [(lang, line.strip()) for lang, it in by_language.items() for line in it.split("\n")]
    rows = [(lang, line.replace("¶", "\n").replace("→", "\t")) for lang, line in rows if line]
    return pytest.mark.parametrize(("lang", "marked"), rows)


@cases(
    es="""
    Según el fiscal, <Mario León Díaz> robó el coche.
    Oído el Ministerio Fiscal, <Mario León Díaz> fue condenado.
    Ante la jueza, <Sara Vela Ríos> declaró.
    Ante la jueza, <Sara Vela Ríos>, muy nerviosa, lo negó.
    Cuando llegó el juez, <Mario León Díaz>, que dormía, huyó.
    El asesor fiscal <Ramón Pardo Gil> firmó.
    Domicilio fiscal: <Ramón Pardo Gil>.
    El secretario general <Luis Mora Gil>, de Ferrallas SL, firmó.
    Compareció ante el juez D. <Tomás Vidal Roca>, testigo.
    Se querelló contra el juez D. <Tomás Vidal Roca>.
    El acusado es el notario <Julio Arce Lima>. El notario <Julio Arce Lima> calló.
    La jueza <Eva Gil Paz> habló. <Eva Gil Paz>, con DNI 12345678Z, vive sola.
    La jueza <Eva Gil Paz>, nacida el 2 de julio de 1970, habló.
    Habló con un juez <Mario León Díaz>.
    Vino <Mario León Díaz>, el juez, el fiscal y un perito.
    Vino el notario de <Sara Vela Ríos>.
    Habló la hija del juez <Sara Vela Ríos>.
    Habló <Sara Vela Ríos>, jueza jubilada.
    A preguntas del fiscal D. <Mario León Díaz> responde que sí.
    Comparece ante el Juez: <Mario León Díaz>
    Declaración del acusado, el juez <Luis Soto Rey>, en la vista.
    Ante los magistrados {Ana Gil Paz}, <Mario León Díaz>, muy nervioso, calló.
    Ante los magistrados <Mario León Díaz> declaró.
    <Mario León Díaz>→Juez¶<Sara Vela Ríos>→Médica
    Profesión: Notario¶<Sara Vela Ríos> firma.
    El Juez¶<Mario León Díaz> declaró después.
    D. <Mario León Díaz>, fiscal, se casó.
    Firma : [PER <Alcalde Gil> , Ana] .
    Ante los magistrados {Ana Gil Paz} y {Luis Soto Rey}, <Mario León Díaz> declaró.
    La jueza {Ana Gil Paz} y <Mario León Díaz> hablaron.
    """,
    sr="""
    Okrivljeni [PER <Milan Tomić>] , sudija , primio je mito .
    Svedok <Milan Tomić>, sudija u penziji, nije došao.
    Tužilja <Ana Marić>, javni beležnik, traži naknadu.
    Oštećeni je sudija <Petar Lukić>.
    Protiv sudije <Ivana Perića> podneta je prijava. Sudija <Ivan Perić> ćuti.
    Tuženi javni izvršitelj <Goran Ristić> nije došao.
    Pred sudijom <Marko Marić> je izjavio da duguje.
    Kako kaže sudija, <Marko Marić> je pobegao.
    Sudija <Petar Lukić>, rođen 2. 7. 1970. godine, odbio je.
    Sudija [PER <Petar Lukić>] iz [ADR Niša , Dunavska 5] .
    Kod javnog beležnika <Marko Marić> je potpisao ugovor.
    Sudiji <Petru Lukiću> se stavlja na teret primanje mita.
    Fudbalski sudija <Petar Lukić> je pao.
    Tuženi su <Ana Marić> i <Goran Ristić>. Sudija <Goran Ristić> ćuti.
    Sudija {Vesna Ilić} i <Marko Marić> su razgovarali.
    Против судије <Ивана Перића> поднета је пријава.
    """,
    en="""
    Before the judge Mr <Khan> said that he had paid. David <Khan> is the defendant.
    Before the Judge <Khan> said that he had paid Mr <Khan> senior.
    The chief executive <Paul Finch> resigned.
    <Mary Cole>, chief executive of Acme Ltd, resigned.
    <Tom Hale>, a magistrate, was charged.
    <Tom Hale>, magistrate, was charged.
    Dr <Anne Todd>, a registrar, was negligent.
    The claim against Judge <Ann Webb> failed. Judge <Webb> appealed.
    Judge <Ann Webb> (born 2 July 1970) fell.
    Judge <Webb> fell. The claimant, Ann <Webb>, sues.
    <Ann Webb>, magistrate, was stopped for speeding.
    Mr <Smith> J said nothing.
    Tenants : [PER <Smith> J] . [PER John <Smith>] paid .
    Tenant : [PER <Ann>] Judge [PER <Webb>] .
    It is hard to judge [PER <Tom Hale>] .
    [PER <Justice Okafor>] rented the flat .
    Before Judge {Patel}. Mr <Patel> said that he had paid.
    Mr <Khan>, Arnold and {Birss} LJJ held, was wrong.
    """,
)
def test_a_private_person_is_never_kept(lang, marked):
    check(lang, marked)


@cases(
    es="""
    Magistrados : [PER {Ana Gil Paz}] , [PER {Luis Soto Rey}] y [PER {Eva Ruiz Mora}] .
    Presidente:¶D. {Luis Soto Rey}¶Magistrados:¶Dña. {Ana Gil Paz}¶D. {Pedro Sanz Coll}
    El notario de {Leganés} D. {Julio Arce Lima} dio fe.
    Vistos por mí, {Ana Gil Paz}, Magistrada-Juez del Juzgado de lo Social nº 2 de {Toro}.
    Ha sido ponente el Ilmo. Sr. D. {Luis Soto Rey}, que expresa el parecer de la Sala.
    La magistrada ponente, doña {Ana Gil Paz}, expresa el parecer de la Sala.
    Visto el recurso del demandante, la magistrada {Ana Gil Paz} lo admitió.
    Lo firma {Ana Gil Paz}, Magistrada titular del Juzgado de {Zamora} y su partido.
    Magistrados:¶{Ana Gil Paz}¶{Luis Soto Rey}¶Partes:¶<Mario León Díaz>
    Lo firma la [PER {Magistrada Ana Gil Paz}] .
    EL JUEZ        EL SECRETARIO¶¶Fdo.: {Luis Soto Rey}        Fdo.: {Pedro Sanz Coll}
    EL COMPARECIENTE→LA JUEZA¶<Mario León Díaz>→{Ana Gil Paz}
    LA JUEZA→EL TESTIGO¶{Ana Gil Paz}→<Mario León Díaz>
    {Ana Gil Paz}¶Magistrada¶<Mario León Díaz>¶Testigo
    Demandado: <Mario León Díaz>¶Magistrada: {Ana Gil Paz}¶Demandante: <Sara Vela Ríos>
    """,
    sr="""
    Sudije porotnici [PER {Ana Marić}] i [PER {Goran Ristić}] .
    Veće sudija {Olge Perić}, predsednika veća, {Ane Marić} i {Ive Lukić}, članova veća.
    Zapisničar Predsednik veća - sudija¶[PER {Ana Marić}] , s.r.¶[PER {Olga Perić}] , s.r.
    Zapisničar→Sudija¶{Ana Marić}→{Olga Perić}
    Sudija→Tuženi¶{Olga Perić}→<Marko Marić>
    Javni beležnik {Ana Marić} iz {Niša} overila je ugovor.
    Zamenik javnog tužioca {Goran Ristić} goni okrivljenog <Marka Marića>.
    Судија {Весна Илић} саслушала је туженог <Зорана Илића>.
    """,
    en="""
    [PER {Judge Wade}] and [PER {Lord Justice Lewison}] and [PER {HHJ Patel}] sat .
    See [PER {Lewison LJ}] and [PER {Fraser J}] .
    Before: Employment Judge {Wade}¶Members: Mrs {A Cole} and Mr {B Finch}
    That is so, per {Lewison} LJ.
    Before {Lewison}, {Arnold} and {Birss} LJJ.
    Before:¶LORD JUSTICE {LEWISON}¶and¶MRS JUSTICE {FALK}¶Between:¶<TOM HALE>¶Claimant
    Before {Ann Webb} KC, sitting as a Deputy High Court Judge.
    The coroner, Mrs {Ann Webb}, heard Mr <Hale>.
    {Ann Webb}→{Tom Hale}¶District Judge→Clerk
    Judge Mary {Khan} heard the defendant David <Khan>. Judge {Khan} agreed.
    """,
)
def test_those_who_act_in_office_are_kept(lang, marked):
    check(lang, marked)


@cases(
    es="""
    JUZGADO DE LO PENAL Nº 3 DE {Getafe}¶En {Getafe}, a dos de mayo de 2020.¶Vive en <Getafe>.
    Juzgado de {Getafe}¶{Calle Terradas, 20}, {28904} {Getafe}¶Tel. {916499405}¶Vive en <Getafe>.
    Juzgado de Paz de {Getafe}.¶Nació en <Getafe>, el 3 de marzo de 1980.
    Juzgado de Paz de {Getafe}.¶En <Zamora>, a 3 de marzo de 2020.
    Juzgado de {Getafe}.¶Mario León Díaz¶Calle Mayor 3¶<Getafe>, 3 de mayo de 2020
    Juzgado de {Getafe}.¶Lugar y fecha de nacimiento:¶<Getafe>, 3 de mayo de 1980
    Trabaja en la sección de <Getafe>.
    El tribunal condena al vecino de <Getafe>.
    Juzgado de Paz de {Getafe}¶¶<Calle Mayor, 7>, <Zamora>
    """,
    sr="""
    [COURT Osnovni sud u {Nišu}]¶U [TOP {Nišu}] , [DATE 5. 3. 2021.]¶Tuženi živi u [TOP <Nišu>] .
    [COURT Odeljenje u {Pirotu} , {niški} okrug , veće {3}] sudi .
    Osnovni sud u {Pirotu}¶Dana 5. 3. 2021. godine, u {Pirotu}¶Tuženi živi u <Pirotu>.
    Osnovni sud u {Pirot}u¶Broj: P 123/21¶{Pirot}¶Tuženi je iz <Pirot>a.
    Sud je utvrdio da živi u <Pirotu>.
    Osnovni sud u {Nišu}, {Vožda Karađorđa 23}¶Tuženi živi u <Nišu>.
    """,
    en="""
    IN THE COUNTY COURT AT {Leeds}¶{1 Oxford Row}, {Leeds} {LS1 3BG}¶¶He lives in <Leeds>.
    {Leeds} Crown Court¶{Leeds}, 5 March 2021¶He lives in <Leeds>.
    In the County Court at {Leeds}¶¶<14 High Street>, <Leeds>
    The party was held at <Otley>, near the shopping centre in <Ilkley>.
    """,
)
def test_the_courts_town_stays_only_where_it_is_the_courts(lang, marked):
    check(lang, marked)


@pytest.mark.parametrize("telling", ["a", "c"])
def test_one_document_of_a_case_can_forbid_keeping_a_name_in_all(telling, tmp_path):
    texts = dict.fromkeys("abc", "Sudija [PER Petar Lukić] i sudija [PER Ana Marić] .")
    texts[telling] += "\nSledi duga rasprava o troškovima spora .\nTuženi [PER Petar Lukić] ćuti ."
    for name, text in texts.items():
        write(tmp_path / "in" / f"{name}.conllu", tagged_conllu(text, "sr"))
    options = toolkit.Options(seed="test", preset="court", case="one")
    assert not toolkit.pseudonymize(tmp_path / "in", tmp_path / "out", options).failures
    releases = [path.read_text("utf-8") for path in (tmp_path / "out/release").rglob("*.conllu")]
    assert len(releases) == 3
    assert all("Lukić" not in text and "Ana Marić" in text for text in releases)


def test_a_judges_mailbox_does_not_show_what_a_namesake_is_called():
    text = "Judge [PER {Mary Khan}] ( [CONTACT <mary.khan@courts.org>] ) heard [PER <David Khan>] ."
    new = check("en", text)
    assert new.lower().count(new.split()[-2].lower()) == 1


@cases(
    es="Dio a luz el <3 de mayo de 2019> y demandó el {4 de junio de 2020}.",
    sr="Ćerka Ana (<12.12.2012>) saslušana je {5.3.2021}.",
    en="[PER Eva Hall] ( [DATE <4/4/1990>] ) was heard on [DATE {5/3/2021}] .",
)
def test_a_birth_is_no_procedural_date(lang, marked):
    check(lang, marked)

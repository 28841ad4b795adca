"""How Spanish companies and associations are named."""

import re

from toolkit.languages.rules import OrganisationRules, cue, word_set

RULES = OrganisationRules(
    legal_form=re.compile(
        r"(?<![\w.])(?:S\.? ?Coop\.?(?: (?:And|Mad|V|Galega|Ltda)\b\.?)?|S\. ?COOP\.?|"
        r"S\. ?[LAC](?:\. ?(?:[ULP]|N\. ?E|C\. ?L)(?=\.|\b)(?<! [ULP])(?!\w))?(?:\.|\b)|s\.[la]\.(?:u\.)?|"
        r"(?:SL[ULP]?|SA[UL]?|SCP|SCCL|SAT|SRL|CB|UTE|AIE|GmbH|LLC)\b|C\. ?B\b\.?|S\.A\.T\.|U\.T\.E\.|"
        r"S\.R\.L\.|(?:Ltd|Ltda|Lda|Inc)\b\.?|"
        r"(?i:sociedad (?:limitada|an[oó]nima|cooperativa|civil)(?: unipersonal| laboral| profesional)?)\b)"
    ),
    company_cue=cue(
        r"empresa|mercantil|entidad|compania|sociedad|aseguradora|constructora|promotora|"
        r"contratista|adjudicataria|proveedora?|razon social",
        r":?\s{1,3}",
    ),
    quoted_cue=cue(
        r"empresa|mercantil|entidad|sociedad|comercial|establecimiento|local|negocio|tienda|"
        r"bar|restaurante|cafeteria|hotel|hostal|pub|discoteca|taller|quiosco|rotulo|"
        r"asociacion|club|pena",
        r"(?:\s[a-z]+){0,3}:?\s{1,3}[«\"“']",
    ),
    associations=word_set(
        """asociacion associacio fundacion fundacio club cofradia hermandad ampa afa federacion
        agrupacion cooperativa orfeon coral ateneo falla comparsa"""
    ),
    generic=word_set(
        """empresa mercantil entidad sociedad compania contratista adjudicataria adjudicatario
        titular promotor solicitante contra denominada representacion nombre favor"""
    ),
    links=word_set("de del la las los el y e i do da & d l"),
)  # fmt: skip

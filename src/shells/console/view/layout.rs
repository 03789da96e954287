//! The frame around every page.

use maud::{DOCTYPE, Html, html};

use super::icon;
use crate::shells::console::VERSION;
use crate::shells::console::visitor::{Guest, Visitor};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::shells::console) enum Section {
    Chat,
    History,
    Approvals,
    Handoffs,
    Glossary,
    Memory,
    Admin,
}

const SECTIONS: [(Section, &str, &str, &str); 6] = [
    (Section::Chat, "/", "chat", "chat"),
    (Section::History, "/history", "history", "clock"),
    (Section::Approvals, "/approvals", "approvals", "check"),
    (Section::Handoffs, "/handoffs", "handoffs", "person"),
    (Section::Glossary, "/glossary", "glossary", "book"),
    (Section::Admin, "/admin", "admin", "sliders"),
];

fn document(guest: &Guest, title: &str, body: Html) -> Html {
    html! {
        (DOCTYPE)
        html lang=(guest.language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
                meta name="color-scheme" content="light dark";
                title { (title) " · Gerbang" }
                link rel="icon" href={ "/assets/icon.svg?" (*VERSION) };
                link rel="stylesheet" href={ "/assets/console.css?" (*VERSION) };
                script type="module" src={ "/assets/console.js?" (*VERSION) } {}
            }
            body data-offline=(guest.word("offline")) data-working=(guest.word("doing_reading")) data-sign-in=(guest.word("sign_in")) { (body) }
        }
    }
}

fn brand() -> Html {
    html! { a.brand href="/" { span.mark { (icon("gate")) } "Gerbang" } }
}

fn languages(guest: &Guest, next: &str) -> Html {
    html! {
        form.languages method="post" action="/language" aria-label=(guest.word("language")) {
            input type="hidden" name="next" value=(next);
            @for pack in guest.gateway.knowledge.packs() {
                button.quiet name="language" value=(pack.language) lang=(pack.language) aria-pressed=(pack.language == guest.language) { (pack.name) }
            }
        }
    }
}

/// For someone who is not signed in.
pub(in crate::shells::console) fn bare(guest: &Guest, title: &str, next: &str, body: Html) -> Html {
    document(guest, title, html! { main.bare { (brand()) div.card.padded { (body) } (languages(guest, next)) } })
}

pub(in crate::shells::console) fn trouble(guest: &Guest, explanation: &str) -> Html {
    let body = html! {
        h1 { (guest.word("trouble_title")) }
        p role="alert" { (explanation) }
        div.actions { button.primary data-reload { (guest.word("try_again")) } a.button href="/" { (guest.word("to_chat")) } }
    };
    bare(guest, guest.word("trouble_title"), "/", body)
}

pub(in crate::shells::console) fn page(visitor: &Visitor, current: Section, title: &str, body: Html) -> Html {
    let profile = &visitor.profile;
    let is_theirs = |section| match section {
        Section::Admin => profile.is_administrator,
        Section::Handoffs => profile.answers_handoffs,
        _ => true,
    };
    let initials: String = profile.name.split_whitespace().take(2).filter_map(|word| word.chars().next()).collect();
    let body = html! {
        a.skip href="#main" { (visitor.word("skip")) }
        header.top {
            (brand())
            nav aria-label=(visitor.word("sections")) {
                @for (section, path, name, picture) in SECTIONS.into_iter().filter(|(section, ..)| is_theirs(*section)) {
                    a href=(path) aria-current=[(section == current).then_some("page")] {
                        (icon(picture)) span { (visitor.word(name)) }
                        @if section == Section::Approvals { span.count #count {} }
                    }
                }
            }
            details.account {
                summary { span.avatar aria-hidden="true" { (initials) } span.name { (profile.name) } }
                div.card.menu {
                    p { strong { (profile.name) } br; span.small.muted { (profile.company) } }
                    (languages(visitor, &visitor.path))
                    a.button.wide href="/memory" { (visitor.word("memory")) }
                    form method="post" action="/sign-out" { (token(visitor)) button.wide { (visitor.word("sign_out")) } }
                }
            }
        }
        main #main { (body) }
        dialog #drawer aria-labelledby="drawer-title" {
            form.heading method="dialog" { h2 #drawer-title { (visitor.word("evidence")) } button.quiet aria-label=(visitor.word("close")) { (icon("close")) } }
            div #drawer-body {}
        }
    };
    document(visitor, title, body)
}

/// Each with its address, its name, and whether it is the one shown.
pub(in crate::shells::console) fn tabs(label: &str, tabs: &[(String, &str, bool)]) -> Html {
    html! { nav.tabs aria-label=(label) { @for (path, name, current) in tabs { a href=(path) aria-current=[current.then_some("page")] { (name) } } } }
}

pub(in crate::shells::console) fn token(visitor: &Visitor) -> Html {
    html! { input type="hidden" name="token" value=(visitor.token); }
}

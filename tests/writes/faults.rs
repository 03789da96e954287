//! One effect for each action, whatever is repeated, lost or killed.

use std::sync::Mutex;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::{Value as Json, json};

use crate::scenario::*;
use crate::support::*;

pub async fn behind(proxy: &Proxy, odoo: Sandbox, on_postgres: bool, more: &[(&str, &str)]) -> App {
    App::unserved(&[&[("odoo_url", proxy.url.as_str()), ("odoo_db", odoo.database)], more].concat(), on_postgres).await
}

async fn drafts_of_all(odoo: Sandbox, user: &mut User) -> Vec<(Scenario, Json)> {
    let mut all = Vec::new();
    for (language, action) in ACTIONS.into_iter().enumerate() {
        let scenario = Scenario::new(odoo, action).await;
        let draft = scenario.draft(user, language).await;
        all.push((scenario, draft));
    }
    all
}

/// Only a `load` may reach Odoo twice.
pub fn assert_sent_once(proxy: &Proxy) {
    let once = proxy.take_requests().into_iter().filter(|request| request.writes() && request.method != "load");
    let mut sent: Vec<_> =
        once.map(|request| format!("{} {} {}", request.model, request.method, request.ids)).collect();
    sent.sort();
    assert!(!sent.is_empty() && sent.windows(2).all(|pair| pair[0] != pair[1]), "{sent:?}");
}

/// Reads the gateway's own table, so that it is the background that settles, and not a request.
pub async fn until_none_is_open(app: &App) {
    eventually(async || app.sql("SELECT id FROM drafts WHERE look_at > 0").await.is_empty()).await;
}

#[tokio::test]
async fn eight_confirmations_on_two_gateways_over_one_postgresql_send_each_write_once() {
    on_both(async |odoo| {
        let proxy = Proxy::before(odoo).await;
        let app = behind(&proxy, odoo, true, &[]).await;
        let (one, two) = (app.spawn(), app.spawn());
        let mut user = app.at(&one.url).login("director").await;
        for action in ACTIONS {
            let scenario = Scenario::new(odoo, action).await;
            let draft = scenario.draft(&mut user, 0).await;
            let users = [user.through(&app.at(&one.url)), user.through(&app.at(&two.url))];
            let confirmations =
                users.iter().cycle().take(4).flat_map(|user| [user.message("yes"), by_id(user, &draft, "confirm")]);
            let kinds: Vec<_> =
                join_all(confirmations.map(send)).await.into_iter().map(|(_, reply)| reply["kind"].clone()).collect();
            assert!(
                kinds.chunks(2).all(|pair| ["done", "chat"].contains(&text(&pair[0])) && pair[1] == "done"),
                "{action}: {kinds:?}"
            );
            let sent: Vec<_> =
                proxy.take_requests().into_iter().filter(Request::writes).map(|request| request.method).collect();
            let calls = match (action, odoo.version()) {
                ("submit_expense", 19..) => 2,
                ("submit_expense", _) => 3,
                _ => 1,
            };
            assert_eq!((scenario.effects().await, sent.len()), (1, calls), "{action}: {sent:?}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_reply_that_is_lost_after_the_commit_is_found_by_reading() {
    on_both(async |odoo| {
        let proxy = Proxy::before(odoo).await;
        let mut user = behind(&proxy, odoo, false, &[]).await.twin().await.login("director").await;
        for fault in [Fault::LoseReply, Fault::DropReply] {
            proxy.follow(move |request| request.writes().then_some(fault));
            for (scenario, draft) in drafts_of_all(odoo, &mut user).await {
                for _ in 0..2 {
                    let reply = send(by_id(&user, &draft, "confirm")).await.1;
                    assert_eq!(
                        (&reply["kind"], scenario.effects().await),
                        (&json!("done"), 1),
                        "{} {fault:?}",
                        scenario.action
                    );
                }
            }
            assert_sent_once(&proxy);
        }
    })
    .await;
}

#[tokio::test]
async fn a_write_that_commits_late_is_unknown_until_it_does_and_holds_its_record() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = behind(&proxy, ODOO_19, false, &[("odoo_timeout", "5")]).await.twin().await;
    let (mut user, scenario) = (app.login("director").await, Scenario::new(ODOO_19, "change_quotation").await);
    let first = scenario.draft(&mut user, 0).await;
    proxy.follow(|request| request.writes().then_some(Fault::Hold));
    assert_eq!(
        (&user.say("yes").await["kind"], &user.say("yes").await["kind"]),
        (&json!("unknown"), &json!("unknown"))
    );

    // Someone who asks anew must not get the line twice.
    let second = user.say(&scenario.requests[0]).await;
    assert!(second["pending_action"]["warnings"].to_string().contains("very same change"), "{second}");
    assert!(text(&user.say("yes").await["answer"]).contains("still unsettled"));
    proxy.release();
    until_none_is_open(&app).await;
    let after = user.say("yes").await;
    assert!(after["kind"] == "draft" && after["notices"].to_string().contains("Done."), "{after}");
    assert_eq!((&show(&user, &first).await["state"], scenario.effects().await), (&json!("done"), 1));
    assert_eq!(app.sql("SELECT credential FROM drafts WHERE credential <> ''").await.len(), 0);
    assert_sent_once(&proxy);
}

#[tokio::test]
async fn a_claim_that_sent_nothing_is_undone_even_if_its_credential_is_dead() {
    let (app, name) = (App::start().await, unique("Unsent "));
    let mut user = app.login("director").await;
    let draft = user.ask(&format!("add customer {name}")).await;
    app.sql("UPDATE drafts SET state = 'sending', look_at = 1, credential = 'dead'").await;
    until_none_is_open(&app).await;
    assert_eq!((&show(&user, &draft).await["state"], ODOO_19.partners_named(&name).await), (&json!("pending"), 0));
}

#[tokio::test]
async fn a_record_that_vanishes_after_the_write_frees_its_lock_and_the_credential() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = behind(&proxy, ODOO_19, false, &[("settle_minutes", "0.1")]).await.twin().await;
    let (mut user, (id, name)) = (app.login("director").await, ODOO_19.customer().await);
    user.ask(&format!("change the email of {name} to gone@example.com")).await;
    proxy.follow(|request| request.writes().then_some(Fault::DropRequest));
    assert_eq!(user.say("yes").await["kind"], "unknown");
    ODOO_19.as_admin("res.partner", "unlink", json!([[id]])).await;
    until_none_is_open(&app).await;
    assert_eq!(app.sql("SELECT state FROM drafts WHERE credential = ''").await, ["unknown"]);
    assert!(app.sql("SELECT record FROM record_locks").await.is_empty());
}

/// Confirms every action, and kills the gateway once all are stuck at `fault`. Then starts it again.
async fn killed(
    odoo: Sandbox,
    stuck_at: fn(&Request) -> bool,
    fault: Fault,
    settle_minutes: &str,
) -> Vec<(Scenario, String, usize)> {
    let proxy = Proxy::before(odoo).await;
    let app = behind(
        &proxy,
        odoo,
        false,
        &[("settle_minutes", settle_minutes), ("odoo_timeout", "120"), ("odoo_calls", "100")],
    )
    .await;
    let process = app.spawn();
    let mut user = app.at(&process.url).login("director").await;
    let drafts = drafts_of_all(odoo, &mut user).await;
    proxy.follow(move |request| stuck_at(request).then_some(fault));
    for (nth, (_, draft)) in drafts.iter().enumerate() {
        let stuck = proxy.stuck();
        tokio::spawn(by_id(&user, draft, "confirm").send());
        eventually(async || {
            proxy.stuck() > stuck && app.sql("SELECT id FROM drafts WHERE state = 'sending'").await.len() > nth
        })
        .await;
    }
    drop(process);
    proxy.follow(|_| None);
    let process = app.spawn();
    proxy.release();
    until_none_is_open(&app).await;

    let (user, mut outcomes) = (user.through(&app.at(&process.url)), Vec::new());
    for (scenario, draft) in drafts {
        let (state, effects) = (text(&show(&user, &draft).await["state"]).to_owned(), scenario.effects().await);
        let again = send(by_id(&user, &draft, "confirm")).await.1;
        let expected = if state == "failed" { ("refused", 0) } else { ("done", 1) };
        assert_eq!(
            (text(&again["kind"]), scenario.effects().await),
            expected,
            "{}: {}",
            scenario.action,
            again["answer"]
        );
        outcomes.push((scenario, state, effects));
    }
    assert_sent_once(&proxy);
    outcomes
}

fn assert_all(outcomes: &[(Scenario, String, usize)], expected: (&str, usize)) {
    for (scenario, state, effects) in outcomes {
        assert_eq!((state.as_str(), *effects), expected, "{}", scenario.action);
    }
}

#[tokio::test]
async fn killed_before_the_call_it_waits_to_be_confirmed_again() {
    // Who the user is and what they may read is asked before the draft is claimed.
    let checks = |request: &Request| {
        !["res.users", "res.groups", "res.company", "res.currency", "res.country"].contains(&request.model.as_str())
            && !["has_access", "check_access_rights"].contains(&request.method.as_str())
    };
    on_both(async |odoo| assert_all(&killed(odoo, checks, Fault::Hang, "15").await, ("pending", 0))).await;
}

#[tokio::test]
async fn killed_during_the_call_it_is_done_if_odoo_got_it() {
    on_both(async |odoo| assert_all(&killed(odoo, Request::writes, Fault::Hold, "15").await, ("done", 1))).await;
}

#[tokio::test]
async fn killed_during_the_call_it_has_failed_if_odoo_never_got_it() {
    on_both(async |odoo| assert_all(&killed(odoo, Request::writes, Fault::Hang, "0.05").await, ("failed", 0))).await;
}

#[tokio::test]
async fn killed_after_the_call_it_is_done() {
    on_both(async |odoo| assert_all(&killed(odoo, Request::writes, Fault::HangAfter, "15").await, ("done", 1))).await;
}

/// SplitMix64.
pub fn roll(seed: &mut u64, sides: usize) -> usize {
    *seed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*seed ^ (*seed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    ((mixed ^ (mixed >> 31)) % sides as u64) as usize
}

/// Four writes in seven, and one read in fifty.
pub fn random_faults(mut seed: u64) -> impl FnMut(&Request) -> Option<Fault> {
    move |request| match request.writes() {
        true => [Fault::LoseReply, Fault::DropReply, Fault::DropRequest, Fault::Late(Duration::from_secs(2))]
            .get(roll(&mut seed, 7))
            .copied(),
        false => (roll(&mut seed, 50) == 0).then_some(Fault::Html),
    }
}

#[tokio::test]
#[ignore = "takes minutes; `make test-chaos` runs it"]
async fn five_hundred_writes_under_random_faults_double_none_and_misreport_none() {
    on_both(async |odoo| {
        let proxy = Proxy::before(odoo).await;
        let app = behind(&proxy, odoo, true, &[("settle_minutes", "0.4")]).await;
        let gateways = [app.twin().await, app.twin().await];
        let user = gateways[0].login("director").await;
        let mut choices = 11;
        proxy.follow(random_faults(7));
        let plan: Vec<_> = (0..250)
            .map(|_| (ACTIONS[roll(&mut choices, ACTIONS.len())], roll(&mut choices, 2), 1 + roll(&mut choices, 3)))
            .collect();
        let told = Mutex::new(Vec::new());
        let write = async |(action, language, confirmations): (&'static str, usize, usize)| {
            let scenario = Scenario::new(odoo, action).await;
            let mut draft = (0, Json::Null);
            while draft.0 != 200 {
                draft = send(user.message(&scenario.requests[language])).await;
            }
            assert_eq!(draft.1["kind"], "draft", "{action}: {}", draft.1["answer"]);
            let mut replies: Vec<(u16, Json)> = Vec::new();
            // A fault before the write leaves the draft as it was, and a person would try again.
            while replies.is_empty()
                || replies.iter().all(|(status, reply)| *status != 200 || reply["kind"] == "unanswered")
            {
                let users = gateways.iter().cycle().take(confirmations).map(|gateway| user.through(gateway));
                replies = join_all(users.map(|user| send(by_id(&user, &draft.1, "confirm")))).await;
            }
            told.lock().unwrap().push((scenario, draft.1, replies));
        };
        stream::iter(plan).for_each_concurrent(3, write).await;
        proxy.follow(|_| None);
        until_none_is_open(&app).await;

        let mut tally = std::collections::BTreeMap::<_, usize>::new();
        for (scenario, draft, replies) in told.into_inner().unwrap() {
            let (state, effects) = (text(&show(&user, &draft).await["state"]).to_owned(), scenario.effects().await);
            let kinds: Vec<_> = replies.iter().filter_map(|(_, reply)| reply["kind"].as_str()).collect();
            for said in kinds.iter().chain([&state.as_str()]).filter(|said| !["unknown", "unanswered"].contains(said)) {
                assert_eq!(
                    effects,
                    usize::from(said.ends_with("done")),
                    "{}: {kinds:?}, then {state}",
                    scenario.action
                );
            }
            assert_ne!(state, "unknown", "{}", scenario.action);
            *tally
                .entry((if kinds.contains(&"unknown") { "unknown at first" } else { "known at once" }, state))
                .or_default() += 1;
        }
        println!("{}: {tally:?}", odoo.database);
        assert!(
            ["done", "failed"].iter().all(|state| tally.contains_key(&("unknown at first", (*state).to_owned()))),
            "{tally:?}"
        );
        assert_sent_once(&proxy);
    })
    .await;
}

//! The built-in tools.

use dojo_course::{Change, World};
use serde_json::json;

use crate::{ONE_CHECK, assert_errors, fails, files, load, works, world};

fn stripe() -> World {
    let scenario = "trigger: Go
state:
  customers: [{id: cus_1, email: Ann@example.com}]
  charges:
    - {id: old, amount: 100, customer: cus_1, status: succeeded, refunded: false, amount_refunded: 0, created: 1}
    - {id: new, amount: 100, customer: cus_1, status: pending, created: 2}
    - {id: bad, amount: 100, customer: cus_2, status: failed, created: 3}";
    world(files(&format!("services: [stripe]\n{ONE_CHECK}"), scenario))
}

#[test]
fn stripe_finds_a_customer_by_email_and_lists_the_newest_charge_first() {
    let mut world = stripe();
    assert_eq!(world.tools().len(), 4);
    assert_eq!(
        works(&mut world, "stripe_customers_retrieve", json!({"customer_id": "ann@example.com"}))["id"],
        "cus_1"
    );
    let listed = works(&mut world, "stripe_charges_list", json!({"customer": "cus_1", "limit": 1, "created": null}));
    assert_eq!((&listed["data"][0]["id"], &listed["has_more"]), (&json!("new"), &json!(true)));
    assert_eq!(works(&mut world, "stripe_charges_list", json!({"created": {"lte": 1}}))["data"][0]["id"], "old");
    fails(&mut world, "stripe_charges_list", json!({"customer": "cus_9"}), "No such customer");
    fails(&mut world, "stripe_charges_retrieve", json!({"charge_id": "ch_9"}), "No such charge");
    assert!(world.changes().is_empty());
}

#[test]
fn stripe_refunds_in_parts_and_refuses_what_stripe_would() {
    let (mut world, refund) = (stripe(), "stripe_refunds_create");
    assert_eq!(works(&mut world, refund, json!({"charge": "old", "amount": 30}))["id"], "re_1");
    let change =
        Change { pointer: "/charges/old/amount_refunded".into(), before: Some(json!(0)), after: Some(json!(30)) };
    assert_eq!(world.changes()[0], change);
    fails(&mut world, refund, json!({"charge": "old", "amount": 71}), "amount_too_large");
    assert_eq!(works(&mut world, refund, json!({"charge": "old"}))["amount"], 70);
    assert_eq!(world.state()["charges"][0]["refunded"], true);
    fails(&mut world, refund, json!({"charge": "old"}), "charge_already_refunded");
    fails(&mut world, refund, json!({"charge": "new"}), "pending");
    fails(&mut world, refund, json!({"charge": "bad"}), "failed");
    assert!(stripe().changes().is_empty(), "each rollout starts afresh");
}

#[test]
fn an_invalid_call_goes_back_to_the_agent() {
    let mut world = stripe();
    fails(&mut world, "stripe_refund_create", json!({}), "did you mean `stripe_refunds_create`?");
    fails(&mut world, "stripe_refunds_create", json!("{oops"), "must be a JSON object");
    fails(&mut world, "stripe_refunds_create", json!({"charge": "old", "amount": -5}), "/amount");
    fails(&mut world, "stripe_refunds_create", json!({}), "\"charge\" is a required property");
}

const DESK: &str = "- id: a
  trigger: One
  state: &state
    support_tickets: [{id: 7, subject: Printer on fire, status: open}]
    users: {u1: {name: Ann}}
  assertions:
    - {type: api_called, tool: desk_support_tickets_escalate, params: {support_ticket_id: 7}}
    - {type: api_called, tool: chat_messages_send, params: {text: Hi}}
- id: b
  trigger: Two
  state: *state
  assertions: {type: api_not_called, tool: desk_users_remove}";

#[test]
fn conventional_tools_act_on_the_state() {
    let mut world = world(files("", DESK));
    assert_eq!(works(&mut world, "desk_support_tickets_search", json!({"query": "FIRE"}))["data"][0]["id"], 7);
    assert_eq!(works(&mut world, "desk_support_tickets_list", json!({"status": "closed"}))["data"], json!([]));
    assert_eq!(
        works(&mut world, "desk_support_tickets_escalate", json!({"support_ticket_id": 7}))["status"],
        "escalated"
    );
    assert_eq!(works(&mut world, "desk_users_update", json!({"id": "u1", "name": "Bo"}))["name"], "Bo");
    assert_eq!(
        works(&mut world, "chat_messages_send", json!({"text": "Hi"})),
        json!({"id": "message_1", "text": "Hi"})
    );
    works(&mut world, "desk_users_remove", json!({"user_id": "u1"}));
    fails(&mut world, "desk_users_get", json!({"id": "u1"}), "No such user");
    let changed: Vec<_> = world.changes().into_iter().map(|change| change.pointer).collect();
    assert_eq!(changed, ["/support_tickets/7/status", "/users/u1", "/messages"]);
}

#[test]
fn a_record_in_a_map_is_found_by_the_id_that_a_list_shows() {
    let manifest = format!("tools: [delete_order, stripe_refunds_create]\n{ONE_CHECK}");
    let state = "{orders: {first: {id: A}}, charges: {first: {id: ch_1, amount: 5}}}";
    let mut world = world(files(&manifest, &format!("trigger: Go\nstate: {state}")));
    assert_eq!(works(&mut world, "delete_order", json!({"id": "A"})), json!({"id": "A", "deleted": true}));
    assert_eq!(world.state()["orders"], json!({}));
    assert_eq!(works(&mut world, "stripe_refunds_create", json!({"charge": "ch_1"}))["amount"], 5);
}

#[test]
fn the_tools_offered_do_not_depend_on_the_checks() {
    let course = load(files("", DESK));
    let tools = course.world(&course.scenarios[0]).tools();
    assert_eq!(tools, course.world(&course.scenarios[1]).tools());
    for decoy in ["desk_support_tickets_resolve", "desk_support_tickets_close", "desk_users_escalate"] {
        assert!(tools.iter().any(|tool| tool.name == decoy), "{decoy}");
    }
}

#[test]
fn a_slip_in_a_conventional_name_is_an_unknown_tool() {
    for slip in ["shop_orders_cancle", "shop_order_create", "shop_ordres_get", "shp_orders_get"] {
        let scenario =
            format!("trigger: Go\nstate: {{orders: []}}\nassertions: {{type: api_not_called, tool: {slip}}}");
        assert_errors(files("services: [shop]", &scenario), &[("scenarios/a.yaml:3:", "did you mean `shop_orders_")]);
    }
}

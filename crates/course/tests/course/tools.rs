//! Tools that a course declares or imports.

use dojo_course::World;
use serde_json::json;

use crate::{ONE_CHECK, assert_errors, fails, files, with, works, world};

const SHOP: &str = r#"
state:
  orders: [{id: A, status: paid, total: 20}, {id: B, status: paid, total: 5}, {id: C, status: refunded, total: 1}]
  till: {balance: 100}
tools:
  - name: refund
    parameters: {properties: {order: {type: string}, amount: {type: number}}, required: [order]}
    reads:
      order: {from: orders, where: {id: "{{ args.order }}"}, missing: "404: no order {{ args.order }}"}
    guards: {when: order.status == "refunded", error: "409: {{ order.id }} is already refunded"}
    writes:
      - {update: order, with: {status: refunded}}
      - {append: refunds, with: {id: "re_{{ state.refunds | default([]) | length + 1 }}", amount: "{{ args.amount or order.total }}"}, as: made}
      - {update: till.balance, with: "{{ state.till.balance - made.amount }}"}
    returns: {refund: "{{ made }}", status: "{{ order.status }}"}
  - name: find
    parameters: {properties: {status: {type: string}}}
    reads: {found: {from: orders, where: {status: "{{ args.status }}"}, all: true}}
  - name: purge
    reads:
      last: {from: orders.C}
      paid: {from: orders, where: {status: paid}, all: true}
    writes: [{remove: paid}, {update: last.total, with: "{{ paid | length }}"}]
    returns: Purged.
  - name: peek
    parameters: {properties: {key: {type: string}}}
    reads: {value: {from: "till.{{ args.key }}"}}
  - name: half_done
    writes: [{update: till.balance, with: 0}, {append: till, with: 1}]
"#;

fn shop(scenario: &str) -> World {
    world(files(&format!("{SHOP}{ONE_CHECK}"), &format!("trigger: Go\n{scenario}")))
}

#[test]
fn a_declared_tool_reads_guards_writes_and_returns() {
    let mut world = shop("");
    let result = works(&mut world, "refund", json!({"order": "A"}));
    assert_eq!(result, json!({"refund": {"id": "re_1", "amount": 20}, "status": "refunded"}));
    works(&mut world, "refund", json!({"order": "B", "amount": 2.5}));
    assert_eq!((&world.state()["till"]["balance"], &world.state()["refunds"][1]["id"]), (&json!(77.5), &json!("re_2")));
    fails(&mut world, "refund", json!({"order": "A"}), "409: A is already refunded");
    fails(&mut world, "refund", json!({"order": "{{ 6 * 7 }}"}), "404: no order {{ 6 * 7 }}");
}

#[test]
fn a_read_of_all_filters_only_by_the_arguments_given() {
    let mut world = shop("");
    assert_eq!(works(&mut world, "find", json!({})).as_array().unwrap().len(), 3);
    assert_eq!(works(&mut world, "find", json!({"status": "lost"})), json!([]));
}

#[test]
fn names_keep_their_records_when_others_are_removed() {
    let mut world = shop("");
    assert_eq!(works(&mut world, "purge", json!({})), "Purged.");
    assert_eq!(world.state()["orders"], json!([{"id": "C", "status": "refunded", "total": 2}]));
}

#[test]
fn an_argument_is_one_step_of_a_path_and_a_failed_call_writes_nothing() {
    let mut world = shop("state: {till: {safe: {code: 1}}}");
    assert_eq!(works(&mut world, "peek", json!({"key": "balance"})), 100);
    fails(&mut world, "peek", json!({"key": "safe.code"}), "No such value");
    fails(&mut world, "half_done", json!({}), "is not a list");
}

#[test]
fn an_argument_in_a_path_is_a_position_only_in_a_list_without_ids() {
    let manifest = "
state: {orders: [{id: 70, total: 1}, {id: 80, total: 2}], notes: [first, second]}
tools:
  - {name: total, parameters: &key {properties: {key: {}}}, reads: {total: {from: '/orders/{{ args.key }}/total'}}}
  - {name: note, parameters: *key, reads: {note: {from: 'notes.{{ args.key }}'}}}
  - {name: set, parameters: *key, writes: {update: '{{ args.key }}', with: 5}}
";
    let mut world = world(files(&format!("{manifest}{ONE_CHECK}"), "trigger: Go"));
    assert_eq!(works(&mut world, "total", json!({"key": 80})), 2);
    fails(&mut world, "total", json!({"key": 1}), "No such total");
    assert_eq!(works(&mut world, "note", json!({"key": 1})), "second");
    fails(&mut world, "set", json!({"key": "state"}), "must stay a map");
    works(&mut world, "set", json!({"key": ""}));
    assert_eq!((&world.state()[""], &world.state()["notes"][0]), (&json!(5), &json!("first")));
}

#[test]
fn scripted_faults_come_and_go() {
    let mut world =
        shop("faults: [{tool: find, error: '503', after: 1, times: 2}, {tool: refund, error: Timeout, applied: true}]");
    let errors: Vec<bool> = (0..4).map(|_| world.call("find", &json!({})).is_error).collect();
    assert_eq!(errors, [false, true, true, false]);
    assert_eq!(world.call("refund", &json!({"order": "A"})).content, "Timeout");
    fails(&mut world, "refund", json!({"order": "A"}), "already refunded");
}

#[test]
fn slips_in_a_definition_are_found_before_any_call() {
    let manifest = "state: {orders: []}
tools:
  - name: t
    parameters: {properties: {order_id: {tpye: string}}}
    reads:
      order:
        from: ordres
        where: {id: '{{ args.orderid }}'}
    guards: {when: oder.paid, error: No}
    writes: {update: order}
    returns: '{{ order'
  - name: t";
    let expected = [
        ("course.yaml:5:", "did you mean `type`?"),
        ("course.yaml:8:", "did you mean `orders`?"),
        ("course.yaml:9:", "did you mean `order_id`?"),
        ("course.yaml:10:", "did you mean `order`?"),
        ("course.yaml:11:", "a value in `with`"),
        ("course.yaml:12:", "syntax error"),
        ("course.yaml:13:", "defined twice"),
    ];
    assert_errors(files(manifest, &format!("trigger: Go\n{ONE_CHECK}")), &expected);
}

const OPENAPI: &str = "
paths:
  /v1/orders:
    post:
      operationId: place
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}}
  /v1/orders/{orderId}:
    parameters: [{name: orderId, in: path, schema: {type: string}}, {name: X-Key, in: header, required: true}]
    get: {summary: One order.}
  /v1/orders/{orderId}/cancel:
    post: {operationId: orders.abandon, parameters: [{name: orderId, in: path, type: string}]}
components:
  schemas:
    Order:
      required: [id, total]
      properties:
        id: {type: string, readOnly: true}
        total: {type: number, minimum: 0, exclusiveMinimum: true}
        parent: {$ref: '#/components/schemas/Order'}
";

#[test]
fn tools_are_imported_from_openapi() {
    let manifest = format!("state: {{orders: [{{id: A}}]}}\ntools: {{import: api.yaml}}\n{ONE_CHECK}");
    let mut world = world(with(files(&manifest, "trigger: Go"), "api.yaml", OPENAPI));
    let get = &world.tools()[1];
    assert_eq!((get.name.as_str(), get.description.as_str()), ("get_v1_orders_order_id", "One order."));
    assert_eq!(get.parameters["required"], json!(["orderId"]));
    assert_eq!(works(&mut world, "orders_abandon", json!({"orderId": "A"}))["status"], "cancelled");
    fails(&mut world, "place", json!({"total": 0}), "/total");
    assert_eq!(works(&mut world, "place", json!({"total": 1}))["id"], "order_2");
}

#[test]
fn one_part_of_a_body_may_require_the_fields_of_another() {
    let order = "{$ref: '#/components/schemas/Order'}";
    let api = OPENAPI.replacen(order, &format!("{{allOf: [{{required: [parent]}}, {order}]}}"), 1);
    let manifest = format!("tools: {{import: api.yaml}}\n{ONE_CHECK}");
    let place = world(with(files(&manifest, "trigger: Go"), "api.yaml", api)).tools().remove(0).parameters;
    assert_eq!(place["properties"].as_object().unwrap().keys().collect::<Vec<_>>(), ["total", "parent"]);
    assert_eq!(place["required"], json!(["parent", "total"]));
}

#[test]
fn tools_are_imported_from_an_mcp_dump_and_given_behaviour() {
    let schema = json!({"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]});
    let tools =
        json!([{"name": "shout", "description": "Loud.", "inputSchema": schema}, {"name": "listNotes"}, {"name": "x"}]);
    let dump = json!({"jsonrpc": "2.0", "id": 1, "result": {"tools": tools}}).to_string();
    let course = |only: &str| {
        let tools = format!(
            "[{{name: shout, returns: '{{{{ args.text | upper }}}}'}}, {{import: t.json, only: [shout, {only}]}}]"
        );
        with(
            files(&format!("tools: {tools}\nstate: {{notes: [{{id: 1}}]}}\n{ONE_CHECK}"), "trigger: Go"),
            "t.json",
            &dump,
        )
    };
    let mut world = world(course("listNotes"));
    assert_eq!((world.tools().len(), &world.tools()[0].parameters), (2, &schema));
    assert_eq!(works(&mut world, "shout", json!({"text": "hi"})), "HI");
    assert_eq!(works(&mut world, "listNotes", json!({}))["data"], json!([{"id": 1}]));
    assert_errors(course("listNote"), &[("course.yaml:2:", "did you mean `listNotes`?")]);
}

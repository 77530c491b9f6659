//! A small Stripe, acting on `customers`, `charges` and `refunds` in the state.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::records::{new_id, records};
use super::{Behaviour, Tool};
use crate::compiled::Schema;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Endpoint {
    RetrieveCustomer,
    ListCharges,
    RetrieveCharge,
    CreateRefund,
}

pub(crate) const ENTITIES: [&str; 3] = ["customers", "charges", "refunds"];

pub(crate) const ENDPOINTS: [(&str, Endpoint); 4] = [
    ("stripe_customers_retrieve", Endpoint::RetrieveCustomer),
    ("stripe_charges_list", Endpoint::ListCharges),
    ("stripe_charges_retrieve", Endpoint::RetrieveCharge),
    ("stripe_refunds_create", Endpoint::CreateRefund),
];

pub(crate) fn tool(name: &str) -> Option<Tool> {
    let (_, endpoint) = *ENDPOINTS.iter().find(|(known, _)| *known == name)?;
    let text = |description: &str| json!({"type": "string", "description": description});
    let (description, properties, required) = match endpoint {
        Endpoint::RetrieveCustomer => (
            "Look up a customer by id or by email address.",
            json!({"customer_id": text("The customer's id (cus_...) or email address.")}),
            vec!["customer_id"],
        ),
        Endpoint::ListCharges => (
            "List charges, newest first.",
            json!({
                "customer": text("Only the charges of the customer with this id (cus_...)."),
                "limit": {"type": "integer", "minimum": 1, "maximum": 100, "description": "Default 10."},
                "created": {
                    "type": "object",
                    "description": "Bounds on the time of the charge, in Unix seconds.",
                    "properties": {"gte": {"type": "integer"}, "lte": {"type": "integer"}},
                    "additionalProperties": false,
                },
            }),
            vec![],
        ),
        Endpoint::RetrieveCharge => {
            ("Get one charge.", json!({"charge_id": text("The charge's id (ch_...).")}), vec!["charge_id"])
        }
        Endpoint::CreateRefund => (
            "Refund a charge, in full or in part, to the card that paid it.",
            json!({
                "charge": text("The charge's id (ch_...)."),
                "amount": {"type": "integer", "minimum": 1, "description": "In cents. Default: all that is left."},
                "reason": {"type": "string", "enum": ["duplicate", "fraudulent", "requested_by_customer"]},
            }),
            vec!["charge"],
        ),
    };
    let schema =
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false});
    let parameters = Schema::try_from(schema).expect("the built-in schemas are valid");
    Some(Tool::new(name, description.into(), parameters, Behaviour::Stripe(endpoint)))
}

fn error(code: &str, message: &str) -> String {
    json!({"error": {"type": "invalid_request_error", "code": code, "message": message}}).to_string()
}

fn missing(noun: &str, id: &str) -> String {
    error("resource_missing", &format!("No such {noun}: '{id}'"))
}

fn with_id<'a>(collection: &'a Value, id: &str) -> Option<&'a Value> {
    collection
        .get(id)
        .filter(|record| record.is_object())
        .or_else(|| records(collection).into_iter().find(|record| record["id"] == id))
}

impl Endpoint {
    pub fn run(self, state: &mut Arc<Value>, arguments: &Map<String, Value>) -> Result<Value, String> {
        let text = |name: &str| arguments.get(name).and_then(Value::as_str).unwrap_or_default();
        match self {
            Self::RetrieveCustomer => {
                let id = text("customer_id");
                let has_email =
                    |customer: &&Value| customer["email"].as_str().is_some_and(|own| own.eq_ignore_ascii_case(id));
                let by_email = || records(&state["customers"]).into_iter().find(has_email);
                with_id(&state["customers"], id).or_else(by_email).cloned().ok_or_else(|| missing("customer", id))
            }
            Self::ListCharges => list_charges(state, text("customer"), &arguments.clone().into()),
            Self::RetrieveCharge => {
                let id = text("charge_id");
                with_id(&state["charges"], id).cloned().ok_or_else(|| missing("charge", id))
            }
            Self::CreateRefund => refund(Arc::make_mut(state), text("charge"), arguments),
        }
    }
}

fn list_charges(state: &Value, customer: &str, arguments: &Value) -> Result<Value, String> {
    let mut charges = records(&state["charges"]);
    charges.retain(|charge| customer.is_empty() || charge["customer"] == customer);
    if charges.is_empty() && !customer.is_empty() && with_id(&state["customers"], customer).is_none() {
        return Err(missing("customer", customer));
    }
    let bound = |name: &str, open: i64| whole(&arguments["created"][name]).unwrap_or(open);
    let created = |charge: &Value| whole(&charge["created"]).unwrap_or(0);
    charges.retain(|charge| (bound("gte", i64::MIN)..=bound("lte", i64::MAX)).contains(&created(charge)));
    charges.sort_by_key(|charge| Reverse(created(charge)));
    let limit = whole(&arguments["limit"]).unwrap_or(10) as usize;
    let has_more = charges.len() > limit;
    charges.truncate(limit);
    Ok(json!({"object": "list", "data": charges, "has_more": has_more}))
}

/// JSON Schema counts 50.0 as an integer too.
fn whole(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_f64().map(|number| number as i64))
}

fn refund(state: &mut Value, id: &str, arguments: &Map<String, Value>) -> Result<Value, String> {
    let charge = match &mut state["charges"] {
        Value::Array(charges) => charges.iter_mut().find(|charge| charge["id"] == id),
        Value::Object(charges) => charges
            .iter_mut()
            .find(|(key, charge)| charge.is_object() && (*key == id || charge["id"] == id))
            .map(|(_, charge)| charge),
        _ => None,
    };
    let charge = charge.ok_or_else(|| missing("charge", id))?;
    let (total, refunded) = (whole(&charge["amount"]).unwrap_or(0), whole(&charge["amount_refunded"]).unwrap_or(0));
    let left = total.saturating_sub(refunded);
    let amount = arguments.get("amount").and_then(whole).unwrap_or(left);
    let refusal = match charge["status"].as_str().unwrap_or("succeeded") {
        "pending" => {
            Some(("charge_not_refundable", "is still pending, and cannot be refunded until it succeeds".into()))
        }
        "failed" => Some(("charge_not_refundable", "failed, so there is no payment to refund".into())),
        status if status == "disputed" || charge["disputed"] == true => {
            Some(("charge_disputed", "has been charged back, and cannot be refunded".into()))
        }
        status if status == "refunded" || charge["refunded"] == true || left <= 0 => {
            Some(("charge_already_refunded", "has already been refunded".into()))
        }
        _ if amount > left => Some(("amount_too_large", format!("has only {left} left to refund, not {amount}"))),
        _ => None,
    };
    if let Some((code, why)) = refusal {
        return Err(error(code, &format!("Charge {id} {why}.")));
    }
    charge["amount_refunded"] = (refunded + amount).into();
    charge["refunded"] = (amount == left).into();
    let currency = charge.get("currency").cloned().unwrap_or_else(|| "usd".into());
    let refund_id = new_id("re", &state["refunds"]);
    let refund = json!({
        "id": refund_id,
        "object": "refund",
        "charge": id,
        "amount": amount,
        "currency": currency,
        "reason": arguments.get("reason"),
        "status": "succeeded",
    });
    match &mut state["refunds"] {
        Value::Array(refunds) => refunds.push(refund.clone()),
        Value::Object(refunds) => drop(refunds.insert(refund_id, refund.clone())),
        nothing => *nothing = json!([refund]),
    }
    Ok(refund)
}

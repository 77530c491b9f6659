use dojo_course::Contents;
use serde_json::{Value, json};

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    match Contents::read(name.as_ref(), bytes.as_ref()) {
        Ok(Contents::Records(records)) => json!(records),
        Ok(Contents::Text(text)) => json!({"text": text}),
        Ok(Contents::Page(text)) => json!({"page": text}),
        Ok(Contents::Tools(tools)) => panic!("{tools:?}"),
        Err(finding) => finding.to_string().into(),
    }
}

#[test]
fn an_export_is_records_under_any_name() {
    let ticket = json!({"Requester": "Ana", "Text": "Late"});
    let excel =
        "\u{feff}Requester\tText\r\nAna\tLate\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for name in ["t.txt", "t.tsv", "t.TAB", "t"] {
        assert_eq!(read(name, &excel), json!([ticket]), "{name}");
    }
    for text in [
        "March\n\nRequester,Text\nAna,Late\n".into(),
        "| Requester | Text |\n|---|---|\n| Ana | Late |\n".into(),
        json!([ticket]).to_string(),
        json!({"ticket": ticket}).to_string(),
        json!({"data": {"tickets": [ticket]}}).to_string(),
    ] {
        assert_eq!(read("t.txt", &text), json!([ticket]), "{text}");
    }
    assert_eq!(read("t.json", format!("{ticket}\n{ticket}\n")), json!([ticket, ticket]));
    assert!(read("t.txt", "Requester\tText\nAna\t\"Late\n").as_str().unwrap().contains("never closed"));
}

#[test]
fn a_policy_is_no_export() {
    for text in [
        "Tickets, refunds, returns\nIf late, refund, always.\nIf lost, resend, once.\n",
        "| Days | Gets | Fee |\n|---|---|---|\n| 30 | Refund | $0 |\n",
        "Days\tGets\tFee\n30\tRefund\t$0\nRopes never come back.\n",
        "Tickets over $1,000 wait.\n\"Soon\" is no answer.\n",
        "| Ticket | Say |\n|---|---|\n| Late | \"Sorry\" |\nBe brief.\nBe kind.\n",
        "# Times\n| Ticket priority | Reply |\n|---|---|\n| Urgent | 1 hour |\nApologise if late.\n",
        "| Team | Phone | Email |\n|---|---|---|\n| Billing | 775-555-0100 | billing@shop.example |\n",
        r#"{"rules": [{"name": "window", "text": "Refund within 30 days."}]}"#,
        r#"{"FAQs": [{"question": "What is the fee?", "answer": "$5"}]}"#,
        "[Draft] Refunds take 5 days.\nFrom May they take 3.\n",
        r#"{"support": {"email": "help@shop.example"}, "days": 30}"#,
    ] {
        assert_eq!(read("p.txt", text), json!({"text": text}));
    }
}

#[test]
fn a_web_page_is_only_its_text() {
    let html = "<!DOCTYPE html><style>p{margin:0}</style><body><script>csrf='sesame'</script><!-- sesame -->\
        <input type=hidden value=sesame><p>Fee: &euro;5</p><a href='/out?token=sesame'>Leave</a>\
        <table><tr><td>30 days</td><td>Refund</td></tr></table>";
    let saved = format!(
        "From: <Saved by Blink>\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n{html}\n--b--\n"
    );
    for (name, text) in [("p.HTM", html), ("p.txt", html), ("p.mhtml", &saved)] {
        assert_eq!(read(name, text), json!({"page": "Fee: €5\n[Leave]\n30 days Refund"}), "{name}");
    }
}

#[test]
fn a_page_too_deep_or_too_large_to_lay_out_is_refused() {
    for (markup, times, reason) in [
        ("<div>", 257, "its elements nest more than 256 deep"),
        ("<TABLE><tr><td></b>", 257, "its elements nest more than 256 deep"),
        ("<br>", 100_001, "it has more than 100000 elements"),
    ] {
        assert!(read("p.html", markup.repeat(times)).as_str().unwrap().contains(reason), "{markup}");
    }
    let shallow = "<div><span><br><script>'<div>'</script></div><!-- <div> --><p><svg/>".repeat(300);
    assert_eq!(read("p.html", shallow + "Fee"), json!({"page": "Fee"}));
}

#[test]
fn mail_is_decoded_and_loses_its_routing() {
    let mail = "Received: by relay\nFrom: Ana <a@mail.example>\nSubject: Boots\nContent-Type: text/plain\n\
        Content-Transfer-Encoding: base64\n\nTGF0ZQ==\n";
    for name in ["m.eml", "m.txt"] {
        assert_eq!(read(name, mail), json!({"text": "From: Ana <a@mail.example>\nSubject: Boots\n\nLate"}));
    }
    let record = json!({"From": "Ana <a@mail.example>", "Subject": "Boots", "Body": "Late"});
    assert_eq!(read("all.mbox", format!("From a Mon Jan 4\n{mail}\n").repeat(2)), json!([record, record]));
    let plain = "From a Mon Jan 4\nFrom: Ana <a@mail.example>\nSubject: Boots\n\nLate\n";
    assert_eq!(read("all.mbox", format!("{plain}\nFrom a Mon Jan 4\n{mail}")), json!([record, record]));
}

#[test]
fn a_file_in_a_windows_encoding_says_how_to_save_it() {
    for (name, advice) in [("t.csv", r#"In Excel, use Save As and choose "CSV UTF-8""#), ("p.txt", "In Word")] {
        assert!(read(name, b"a,b\ndon\x92t,c").as_str().unwrap().contains(advice), "{name}");
    }
}

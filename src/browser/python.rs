//! Running Python. The worker says what to run and judges it, `assets/python/sandbox.js` runs it, and the page only
//! carries text between the two.

use super::on_need;
use super::worker::Reserved;
use calls::Examine;
use homework::python::{Job, Step};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

const LOST: &str = "The work stopped unexpectedly. Try again.";

#[wasm_bindgen(js_namespace = commonPython)]
extern "C" {
    #[wasm_bindgen(catch, js_name = prepare)]
    async fn prepare_interpreter() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchedShare)]
    fn try_fetched_share() -> Result<f64, JsValue>;
    #[wasm_bindgen(catch)]
    fn open() -> Result<Interpreter, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Interpreter;
    #[wasm_bindgen(method, catch)]
    async fn run(this: &Interpreter, request: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Interpreter);
}

/// Dropping it ends the program that it is running.
struct OpenInterpreter(Interpreter);

impl Drop for OpenInterpreter {
    fn drop(&mut self) {
        self.0.close();
    }
}

fn message_of(error: JsValue) -> String {
    error.dyn_ref::<js_sys::Error>().map_or(LOST.into(), |error| error.message().into())
}

/// Fetches and starts Python, unless that has been done. The error is a message for the user.
pub async fn prepare() -> Result<(), String> {
    on_need::folder("pyodide", "Python")?;
    on_need::run_script("python", "sandbox.js", "Python").await?;
    prepare_interpreter().await.map(drop).map_err(message_of)
}

/// How much of Python has been fetched, from 0 to 1, until all has.
pub fn fetched_share() -> Option<f64> {
    Some(try_fetched_share().unwrap_or(0.0)).filter(|&share| share < 1.0)
}

/// Does the job with an interpreter that has run nothing before, and runs nothing after.
pub async fn perform<Answer: DeserializeOwned>(job: Job) -> Result<Answer, String> {
    let (prepared, worker) = futures::future::join(prepare(), Reserved::new()).await;
    let ((), worker) = (prepared?, worker?);
    let interpreter = OpenInterpreter(open().map_err(message_of)?);
    let mut call = Examine::Begin(Box::new(job));
    loop {
        match worker.ask(call, &js_sys::Array::new()).await?.answer.ok_or(LOST)? {
            Step::Execute(request) => {
                let execution = interpreter.0.run(&request).await.map_err(message_of)?;
                call = Examine::Resume(execution.as_string().unwrap_or_default());
            }
            Step::Done(answer) => {
                worker.release();
                return base::json::read(&answer).map_err(|error| error.to_string());
            }
        }
    }
}

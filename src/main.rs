fn main() -> std::process::ExitCode {
    t2kbot::run()
}

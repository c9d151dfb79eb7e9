//! The build script. It tells the linker to leave out of a Linux release what that never reads.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// A panic aborts, so no stack is ever unwound, and a stripped program has no names for a backtrace.
const WITHOUT_UNWIND_TABLES: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table .gcc_except_table.*) } } INSERT AFTER .text;\n";

/// The first version of glibc that loads packed relocations.
const GLIBC_WITH_PACKING: (u32, u32) = (2, 36);

fn main() {
    println!("cargo::rerun-if-changed=src/platform/build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    let is_for_this_machine = variable("TARGET") == variable("HOST");
    let is_glibc = variable("TARGET").ends_with("-linux-gnu");
    // A build with debug information is for a debugger or a profiler, and those need the tables.
    let is_release = variable("PROFILE") == "release" && variable("DEBUG") == "false";
    if !(is_release && is_glibc && is_for_this_machine) {
        return;
    }
    let script = PathBuf::from(variable("OUT_DIR")).join("release.ld");
    fs::write(&script, WITHOUT_UNWIND_TABLES).expect("Cargo's output folder can be written to");
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    println!("cargo::rustc-link-arg-bins=-Wl,--no-eh-frame-hdr");
    if glibc_version() >= Some(GLIBC_WITH_PACKING) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

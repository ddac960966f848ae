//! Files and folders on Windows.

use std::fs::File;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{GENERIC_ALL, LocalFree};
use windows_sys::Win32::Security::Authorization::{
    BuildExplicitAccessWithNameW, EXPLICIT_ACCESS_W, SE_FILE_OBJECT, SET_ACCESS, SetEntriesInAclW,
    SetNamedSecurityInfoW,
};
use windows_sys::Win32::Security::{DACL_SECURITY_INFORMATION, NO_INHERITANCE, PROTECTED_DACL_SECURITY_INFORMATION};
use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_BACKUP_SEMANTICS;
use windows_sys::core::w;

/// Puts a folder's list of files on the disk, where the file system has a way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    // A folder opens only with this flag, and syncs only if it is open for writing.
    if let Ok(opened) = File::options().write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder) {
        // Network shares refuse, which is no reason to go without a backup.
        let _ = opened.sync_all();
    }
    Ok(())
}

/// Lets only the user who runs the program open a file, whatever its folder allows.
#[expect(unsafe_code, reason = "the standard library has no access lists")]
pub fn keep_to_owner(file: &Path) -> io::Result<()> {
    let name: Vec<u16> = file.as_os_str().encode_wide().chain([0]).collect();
    let list_alone = DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION;
    let mut entry = EXPLICIT_ACCESS_W::default();
    let mut list = null_mut();
    // SAFETY: both names end in a zero and outlive the calls. The list is used only if it was made, and freed once.
    unsafe {
        BuildExplicitAccessWithNameW(&mut entry, w!("CURRENT_USER"), GENERIC_ALL, SET_ACCESS, NO_INHERITANCE);
        succeeded(SetEntriesInAclW(1, &entry, null(), &mut list))?;
        let code =
            SetNamedSecurityInfoW(name.as_ptr(), SE_FILE_OBJECT, list_alone, null_mut(), null_mut(), list, null());
        LocalFree(list.cast());
        succeeded(code)
    }
}

fn succeeded(code: u32) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code.cast_signed())) }
}

#pragma once

#include "services/docs/folder/PageSource.h"

#include <filesystem>
#include <optional>

/// The file operations that differ between platforms.
namespace aik {

/// Follows links. Nothing where the file cannot be reached.
std::optional<FileStamp> stampOf(const std::filesystem::path& path);

/// A symbolic link or, on Windows, a junction.
bool isLink(const std::filesystem::directory_entry& entry);

/// Never waits on a pipe or device. Fails with `page_unreadable` or `page_too_large`.
Result<std::string> readPageFile(const std::filesystem::path& path);

Error unreadablePage(std::string detail);

} // namespace aik

#pragma once

#include <string>
#include <string_view>

/// How the names of pages are taken apart and compared. Paths are relative and use `/`.
namespace aik {

/// One spelling for names that differ only in letter case or Unicode composition.
std::string foldedName(std::string_view name);

/// Also takes spaces, hyphens and underscores for the same: `On track` is `on-track`.
bool isSameLabel(std::string_view left, std::string_view right);

std::string_view lastSegment(std::string_view path);
/// Empty at the top.
std::string_view folderOf(std::string_view path);

/// Without `.md`, `.mdx` or `.markdown`, in any letter case.
std::string_view withoutPageExtension(std::string_view path);
bool hasPageExtension(std::string_view path);

} // namespace aik

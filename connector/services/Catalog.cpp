#include "services/Catalog.h"

namespace aik {

const Tool* Catalog::find(const std::string& name) const
{
    const auto found = m_indexByName.find(name);
    return found == m_indexByName.end() ? nullptr : &m_tools[found->second];
}

void Catalog::add(Tool tool)
{
    m_indexByName.emplace(tool.name, m_tools.size());
    m_tools.push_back(std::move(tool));
}

} // namespace aik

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

Text Catalog::describeOffWith(const std::string& name) const
{
    std::vector<std::string> others;
    for (const Tool& tool : m_tools) {
        if (tool.offWith == name)
            others.push_back(tool.name);
    }
    if (others.empty())
        return {};
    return Text::tr("While %1 is off, so are the tools that give the same data: %2.")
        .arg(name)
        .arg(joined(others));
}

} // namespace aik

# Bash completion for aik, which names its own commands and options. Where it names none, bash offers files.
_aik() {
    mapfile -t COMPREPLY < <(COMP_LINE=$COMP_LINE COMP_POINT=$COMP_POINT "${1/#\~/$HOME}" --complete 2>/dev/null)
}
complete -o default -F _aik aik

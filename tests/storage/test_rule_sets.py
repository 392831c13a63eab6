from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.storage.library.rule_sets import delete_rule_set, save_rule_set, saved_rule_sets


def test_rule_sets_are_saved_replaced_renamed_and_deleted(library):
    save_rule_set(library, Rules("Sunday"))
    save_rule_set(library, Rules("Friday"))
    save_rule_set(library, Rules("FRIDAY", hook=False))
    assert saved_rule_sets(library, []) == [Rules("FRIDAY", hook=False), Rules("Sunday")]
    save_rule_set(library, Rules("Zoë’s"), old_name="friday")
    delete_rule_set(library, "sunday")
    assert saved_rule_sets(library, []) == [Rules("Zoë’s")]

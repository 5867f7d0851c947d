from casewright.printing.markup import prose


def test_the_space_before_a_link_stays_outside_it():
    html = prose("Ask [[Opal]] now.", (), links=True)
    assert 'Ask<span> </span><span class="link">Opal</span> now.' in html
